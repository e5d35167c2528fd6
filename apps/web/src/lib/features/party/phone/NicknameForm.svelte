<!-- @component Asks for a nickname, to join under it or to change to it. -->
<script lang="ts">
  import type { PartyView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import Form from '$lib/common/players/Form.svelte';
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import type { LiveParty } from '../party.svelte.ts';

  let { party, view, ondone }: { party: LiveParty; view: PartyView; ondone?: () => void } =
    $props();

  const { generatedNames } = $derived(view.settings);
  const usual = session.account || session.player?.nickname ? session.player?.name : '';
  let nickname = $state(untrack(() => view.me?.nickname ?? (generatedNames ? '' : usual) ?? ''));

  const errorOf = (text?: string) =>
    text === t.forms.errors['name-taken'] ? t.party.nameTaken : text;
</script>

<Form
  action={view.me ? t.forms.nickname.save : t.party.join}
  submit={() => party.join(nickname).then(ondone)}
>
  {#snippet children(errors)}
    {#if generatedNames}<p class="centered">{t.party.willBeNamed}</p>{/if}
    {#if !generatedNames || view.hasVacancy}
      <Field
        label={t.party.nickname}
        hint={view.hasVacancy ? t.party.reclaimHint : t.party.nicknameHint}
        error={errorOf(errors.name)}
        autocomplete="nickname"
        autocapitalize="words"
        enterkeyhint="go"
        required={!generatedNames}
        bind:value={nickname}
      />
    {/if}
  {/snippet}
</Form>
