<!-- @component Asks for the password, to change it or to replace the recovery code. Both end with a new code. -->
<script lang="ts">
  import Form from '$lib/common/players/Form.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import OtherForms from './OtherForms.svelte';
  import PasswordField from './PasswordField.svelte';
  import RecoveryCode from './RecoveryCode.svelte';

  interface Props {
    purpose: 'password' | 'code';
    /** The account's name. */
    owner: string;
    onclose: () => void;
  }

  let { purpose, owner, onclose }: Props = $props();

  let current = $state('');
  let password = $state('');
  let code = $state('');

  const isChange = $derived(purpose === 'password');
  const title = $derived(
    !isChange ? t.account.newCode : code ? t.account.passwordChanged : t.account.changePassword,
  );

  async function submit() {
    const answer = isChange
      ? await api('PUT /api/me/password', { body: { current, password } })
      : await api('POST /api/me/recovery-code', { body: { password: current } });
    code = answer.recoveryCode;
  }
</script>

<!-- A stray tap must not close a code that is shown only once. -->
<Dialog {title} onclose={code ? undefined : onclose}>
  {#if code}
    <RecoveryCode {code} replaced onsaved={onclose} />
  {:else}
    <Form action={isChange ? t.account.setPassword : t.account.makeCode} {owner} {submit}>
      {#snippet children(errors)}
        {#if !isChange}<p>{t.account.newCodeNote}</p>{/if}
        <PasswordField
          label={isChange ? t.account.currentPassword : t.account.password}
          kind="current-password"
          error={errors.password}
          bind:value={current}
        />
        {#if isChange}
          <PasswordField
            label={t.account.newPassword}
            kind="new-password"
            error={errors.newPassword}
            bind:value={password}
          />
          <p class="muted">{t.account.changeNote}</p>
        {/if}
      {/snippet}
    </Form>
    {#if isChange}<OtherForms links={[['/recover', t.account.forgot]]} />{/if}
  {/if}
</Dialog>
