<script lang="ts">
  import Page from '$lib/common/page/Page.svelte';
  import Form from '$lib/common/players/Form.svelte';
  import { shownName } from '$lib/common/players/names.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { toast } from '$lib/kit/overlays.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { moveOn, typed } from './forms.svelte.ts';
  import NameField from './NameField.svelte';
  import OtherForms from './OtherForms.svelte';
  import PasswordField from './PasswordField.svelte';

  let password = $state('');

  async function signIn() {
    const body = { name: typed.name, password };
    const player = await session.change(() => api('POST /api/sessions', { body }));
    toast(t.account.welcome(shownName(player)));
  }

  $effect(() => {
    if (session.account) moveOn();
  });
</script>

<Page title={t.common.signIn} scene="xian" width="27rem">
  <Panel>
    <Form action={t.common.signIn} submit={signIn}>
      {#snippet children(errors)}
        {#if session.player?.guest}<p class="centered well">{t.account.merging}</p>{/if}
        <NameField error={errors.name} bind:value={typed.name} />
        <PasswordField label={t.account.password} kind="current-password" bind:value={password} />
      {/snippet}
    </Form>
    <OtherForms
      links={[
        ['/sign-up', t.account.newHere],
        ['/recover', t.account.forgot],
      ]}
    />
  </Panel>
</Page>
