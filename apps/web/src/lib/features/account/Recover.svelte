<script lang="ts">
  import Page from '$lib/common/page/Page.svelte';
  import Form from '$lib/common/players/Form.svelte';
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { typed } from './forms.svelte.ts';
  import NameField from './NameField.svelte';
  import OtherForms from './OtherForms.svelte';
  import PasswordField from './PasswordField.svelte';
  import RecoveryCode from './RecoveryCode.svelte';

  let name = $state(session.account?.name ?? typed.name);
  let recoveryCode = $state('');
  let password = $state('');
  let newCode = $state('');

  async function recover() {
    const body = { name, recoveryCode, password };
    await session.change(async () => {
      const account = await api('POST /api/recoveries', { body });
      newCode = account.recoveryCode;
      return account;
    });
  }
</script>

<Page title={t.account.recoverTitle} scene="xian" width="27rem">
  <Panel>
    {#if newCode}
      <RecoveryCode code={newCode} replaced />
    {:else}
      <Form action={t.account.setPassword} submit={recover}>
        {#snippet children(errors)}
          <p class="centered">{t.account.recoverPitch}</p>
          {#if session.player?.guest}<p class="centered well">{t.account.merging}</p>{/if}
          <NameField error={errors.name} bind:value={name} />
          <Field
            label={t.account.recoveryCode}
            name="recovery-code"
            autocomplete="off"
            autocapitalize="characters"
            required
            bind:value={recoveryCode}
          />
          <PasswordField
            label={t.account.newPassword}
            kind="new-password"
            error={errors.newPassword}
            bind:value={password}
          />
        {/snippet}
      </Form>
      {#if !session.account}<OtherForms links={[['/sign-in', t.account.backToSignIn]]} />{/if}
    {/if}
  </Panel>
</Page>
