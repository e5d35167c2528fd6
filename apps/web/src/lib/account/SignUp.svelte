<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { parseName } from '@raiders/protocol';
  import Form from './Form.svelte';
  import NameField from './NameField.svelte';
  import { moveOn } from './onward.ts';
  import OtherForms from './OtherForms.svelte';
  import PasswordField from './PasswordField.svelte';
  import RecoveryCode from './RecoveryCode.svelte';
  import { words } from './words.ts';

  const t = $derived(words.t);
  let name = $state('');
  let password = $state('');
  let code = $state('');

  const signUp = () =>
    session.change(async () => {
      const body = { name: parseName(name), password };
      const account = await api('POST /api/accounts', { body });
      code = account.recoveryCode;
      return account;
    });

  $effect(() => {
    if (session.account && !code) moveOn();
  });
</script>

<Page title={i18n.t.common.signUp} scene="xian" width="27rem">
  <Panel>
    {#if code}
      <RecoveryCode {code} />
    {:else}
      <Form action={t.createAccount} submit={signUp}>
        {#snippet children(errors)}
          <p class="centered">{t.signUpPitch}</p>
          <NameField hint={t.nameHint} error={errors.name} bind:value={name} />
          <PasswordField
            label={t.password}
            kind="new-password"
            error={errors.newPassword}
            bind:value={password}
          />
        {/snippet}
      </Form>
      <OtherForms links={[['/sign-in', t.haveAccount]]} />
    {/if}
  </Panel>
</Page>
