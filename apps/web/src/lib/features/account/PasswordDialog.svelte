<!-- @component
  Asks for the password: to change it, to replace the recovery code, or to end a new device's wait.
  The account page shows any new code.
-->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import Form from '$lib/common/players/Form.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { toast } from '$lib/kit/overlays.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import OtherForms from './OtherForms.svelte';
  import PasswordField from './PasswordField.svelte';
  import { unsavedCode } from './recovery.svelte.ts';

  interface Props {
    purpose: 'password' | 'code' | 'unlock';
    owner: Player;
    onclose: () => void;
  }

  let { purpose, owner, onclose }: Props = $props();

  let current = $state('');
  let password = $state('');

  const { title, action, run } = $derived(
    {
      password: { title: t.account.changePassword, action: t.account.setPassword, run: change },
      code: { title: t.account.newCode, action: t.account.makeCode, run: replaceCode },
      unlock: { title: t.account.password, action: t.devices.confirm, run: signInAgain },
    }[purpose],
  );

  async function change() {
    await session.change(async () => {
      const { recoveryCode } = await api('PUT /api/me/password', { body: { current, password } });
      unsavedCode.keep(owner.id, recoveryCode);
      return owner;
    });
    toast(t.account.passwordChanged);
  }

  async function replaceCode() {
    const answer = await api('POST /api/me/recovery-code', { body: { password: current } });
    unsavedCode.keep(owner.id, answer.recoveryCode);
  }

  async function signInAgain() {
    const body = { name: owner.name, password: current };
    await session.change(() => api('POST /api/sessions', { body }));
  }
</script>

<Dialog {title} {onclose}>
  <Form {action} owner={owner.name} submit={() => run().then(onclose)}>
    {#snippet children(errors)}
      {#if purpose === 'code'}<p>{t.account.newCodeNote}</p>{/if}
      <PasswordField
        label={purpose === 'password' ? t.account.currentPassword : t.account.password}
        kind="current-password"
        error={errors.password}
        bind:value={current}
      />
      {#if purpose === 'password'}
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
  <OtherForms links={[['/recover', t.account.forgot]]} />
</Dialog>
