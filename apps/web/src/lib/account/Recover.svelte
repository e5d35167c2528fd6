<script lang="ts">
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Field from '$lib/ui/Field.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Form from './Form.svelte';
  import NameField from './NameField.svelte';
  import OtherForms from './OtherForms.svelte';
  import PasswordField from './PasswordField.svelte';
  import RecoveryCode from './RecoveryCode.svelte';
  import { typed } from './typed.svelte.ts';
  import { words } from './words.ts';

  const t = $derived(words.t);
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

<Page title={t.recoverTitle} scene="xian" width="27rem">
  <Panel>
    {#if newCode}
      <RecoveryCode code={newCode} replaced />
    {:else}
      <Form action={t.setPassword} submit={recover}>
        {#snippet children(errors)}
          <p class="centered">{t.recoverPitch}</p>
          {#if session.player?.guest}<p class="centered well">{t.merging}</p>{/if}
          <NameField error={errors.name} bind:value={name} />
          <Field
            label={t.recoveryCode}
            name="recovery-code"
            autocomplete="off"
            autocapitalize="characters"
            required
            bind:value={recoveryCode}
          />
          <PasswordField
            label={t.newPassword}
            kind="new-password"
            error={errors.newPassword}
            bind:value={password}
          />
        {/snippet}
      </Form>
      {#if !session.account}<OtherForms links={[['/sign-in', t.backToSignIn]]} />{/if}
    {/if}
  </Panel>
</Page>
