<script lang="ts">
  import { page } from '$app/state';
  import Page from '$lib/common/page/Page.svelte';
  import Form from '$lib/common/players/Form.svelte';
  import { guest } from '$lib/common/players/guest.svelte.ts';
  import { returningTo } from '$lib/common/players/links.ts';
  import { shownName } from '$lib/common/players/names.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { toast } from '$lib/kit/overlays.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { signInWith, goToNextPage, typed } from './forms.svelte.ts';
  import NameField from './NameField.svelte';
  import OtherForms from './OtherForms.svelte';
  import PasswordField from './PasswordField.svelte';
  import ProgressNote from './ProgressNote.svelte';

  let password = $state('');

  void guest.load();

  async function signIn() {
    const body = { name: typed.name, password };
    const player = await signInWith(() => api('POST /api/sessions', { body }));
    toast(t.account.welcome(shownName(player)));
  }

  $effect(() => {
    if (session.account) goToNextPage();
  });
</script>

<Page title={t.common.signIn} scene="xian" width="27rem">
  <Panel>
    <div class="stack">
      <Form action={t.common.signIn} submit={signIn}>
        {#snippet children(errors)}
          <ProgressNote />
          <NameField error={errors.name} bind:value={typed.name} />
          <PasswordField label={t.account.password} kind="current-password" bind:value={password} />
        {/snippet}
      </Form>
      <Button variant="secondary" href={returningTo('/handover', page.url)} replace>
        {t.returning.byDevice}
      </Button>
    </div>
    <OtherForms
      links={[
        ['/sign-up', t.common.signUp],
        ['/recover', t.account.forgot],
      ]}
    />
  </Panel>
</Page>
