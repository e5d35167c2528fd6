<script lang="ts">
  import { api } from '$lib/session/api.ts';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from './Form.svelte';
  import OtherForms from './OtherForms.svelte';
  import PasswordField from './PasswordField.svelte';
  import RecoveryCode from './RecoveryCode.svelte';
  import { words } from './words.ts';

  let { owner, onclose }: { owner: string; onclose: () => void } = $props();

  const t = $derived(words.t);
  let current = $state('');
  let password = $state('');
  let code = $state('');

  async function change() {
    code = (await api('PUT /api/me/password', { body: { current, password } })).recoveryCode;
  }
</script>

<Dialog title={code ? t.passwordChanged : t.changePassword} onclose={code ? undefined : onclose}>
  {#if code}
    <RecoveryCode {code} replaced onsaved={onclose} />
  {:else}
    <Form action={t.setPassword} {owner} submit={change}>
      {#snippet children(errors)}
        <PasswordField
          label={t.currentPassword}
          kind="current-password"
          error={errors.password}
          bind:value={current}
        />
        <PasswordField
          label={t.newPassword}
          kind="new-password"
          error={errors.newPassword}
          bind:value={password}
        />
        <p class="muted">{t.changeNote}</p>
      {/snippet}
    </Form>
    <OtherForms links={[['/recover', t.forgot]]} />
  {/if}
</Dialog>
