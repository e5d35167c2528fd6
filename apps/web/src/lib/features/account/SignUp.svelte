<script lang="ts">
  import { parseName } from '@raiders/protocol';
  import Page from '$lib/common/page/Page.svelte';
  import Form from '$lib/common/players/Form.svelte';
  import { guest } from '$lib/common/players/guest.svelte.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { goToNextPage } from './forms.svelte.ts';
  import NameField from './NameField.svelte';
  import OtherForms from './OtherForms.svelte';
  import PasswordField from './PasswordField.svelte';
  import ProgressNote from './ProgressNote.svelte';
  import { unsavedCode } from './recovery.svelte.ts';
  import RecoveryCode from './RecoveryCode.svelte';

  let name = $state('');
  let password = $state('');

  void guest.load();

  const signUp = () =>
    session.change(async () => {
      const body = { name: parseName(name), password };
      const account = await api('POST /api/accounts', { body });
      unsavedCode.keep(account.id, account.recoveryCode, { replaces: false });
      return account;
    });

  $effect(() => {
    if (session.account && !unsavedCode.value) goToNextPage();
  });
</script>

<Page title={t.common.signUp} scene="xian" width="27rem">
  <Panel>
    {#if unsavedCode.value}
      <RecoveryCode />
    {:else}
      {#if guest.isBorrowed}
        <Notice art="devices/both" text={t.account.signUpThere} />
      {:else}
        <Form action={t.common.signUp} submit={signUp}>
          {#snippet children(errors)}
            <p class="centered">{t.account.signUpPitch}</p>
            <ProgressNote />
            <NameField hint={t.account.nameHint} error={errors.name} bind:value={name} />
            <PasswordField
              label={t.account.password}
              kind="new-password"
              error={errors.newPassword}
              bind:value={password}
            />
          {/snippet}
        </Form>
      {/if}
      <OtherForms links={[['/sign-in', t.account.haveAccount]]} />
    {/if}
  </Panel>
</Page>
