<script lang="ts">
  import Form from '$lib/common/players/Form.svelte';
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { signInWith, typed } from './forms.svelte.ts';
  import NameField from './NameField.svelte';
  import PasswordField from './PasswordField.svelte';
  import ProgressNote from './ProgressNote.svelte';
  import { unsavedCode } from './recovery.svelte.ts';

  let name = $state(session.account?.name ?? typed.name);
  let recoveryCode = $state('');
  let password = $state('');

  async function recover() {
    const body = { name, recoveryCode, password };
    await signInWith(async () => {
      const account = await api('POST /api/recoveries', { body });
      unsavedCode.keep(account.id, account.recoveryCode);
      return account;
    });
  }
</script>

<Form action={t.account.setPassword} submit={recover}>
  {#snippet children(errors)}
    <ProgressNote />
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
