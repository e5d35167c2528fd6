<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { shownName } from '$lib/ui/names.ts';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { toast } from '$lib/ui/toast.svelte.ts';
  import Form from './Form.svelte';
  import NameField from './NameField.svelte';
  import { moveOn } from './onward.ts';
  import OtherForms from './OtherForms.svelte';
  import PasswordField from './PasswordField.svelte';
  import { typed } from './typed.svelte.ts';
  import { words } from './words.ts';

  const t = $derived(words.t);
  let password = $state('');

  async function signIn() {
    const body = { name: typed.name, password };
    const player = await session.change(() => api('POST /api/sessions', { body }));
    toast(words.t.welcome(shownName(player)));
  }

  $effect(() => {
    if (session.account) moveOn();
  });
</script>

<Page title={i18n.t.common.signIn} scene="xian" width="27rem">
  <Panel>
    <Form action={i18n.t.common.signIn} submit={signIn}>
      {#snippet children(errors)}
        {#if session.player?.guest}<p class="centered well">{t.merging}</p>{/if}
        <NameField error={errors.name} bind:value={typed.name} />
        <PasswordField label={t.password} kind="current-password" bind:value={password} />
      {/snippet}
    </Form>
    <OtherForms
      links={[
        ['/sign-up', t.newHere],
        ['/recover', t.forgot],
      ]}
    />
  </Panel>
</Page>
