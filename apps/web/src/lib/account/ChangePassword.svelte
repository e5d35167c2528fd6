<script lang="ts">
  import { api } from '$lib/session/api.ts';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { toast } from '$lib/ui/toast.svelte.ts';
  import Form from './Form.svelte';
  import OtherForms from './OtherForms.svelte';
  import { choosePassword } from './password.ts';
  import PasswordField from './PasswordField.svelte';
  import { words } from './words.ts';

  let { owner, onclose }: { owner: string; onclose: () => void } = $props();

  const t = $derived(words.t);
  let current = $state('');
  let password = $state('');

  async function change() {
    const body = { current, password: choosePassword(password, owner) };
    await api('PUT /api/me/password', { body });
    toast(t.passwordChanged);
    onclose();
  }
</script>

<Dialog title={t.changePassword} {onclose}>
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
</Dialog>
