<script lang="ts">
  import Form from '$lib/account/Form.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import Field from '$lib/ui/Field.svelte';
  import type { PartyView } from '@raiders/protocol';
  import type { LiveParty } from './party.svelte.ts';
  import { words } from './words.ts';

  let { party, view }: { party: LiveParty; view: PartyView } = $props();

  const t = $derived(words.t);
  let nickname = $state(session.account?.name ?? '');
</script>

<Form action={t.join} submit={() => party.join(nickname)}>
  {#snippet children(errors)}
    {#if view.settings.generatedNames}
      <p class="centered">{t.willBeNamed}</p>
    {:else}
      <Field
        label={t.nickname}
        hint={t.nicknameHint}
        error={errors.name}
        autocomplete="nickname"
        autocapitalize="words"
        enterkeyhint="go"
        required
        bind:value={nickname}
      />
    {/if}
  {/snippet}
</Form>
