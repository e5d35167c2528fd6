<!-- @component Asks for a new password without the old one. The account page shows the wait. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import Form from '$lib/common/players/Form.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import PasswordField from './PasswordField.svelte';

  let { owner, onclose }: { owner: string; onclose: () => void } = $props();

  let password = $state('');
  let isAsked = $state(false);

  async function submit() {
    await api('PUT /api/me/password-request', { body: { password } });
    isAsked = true;
  }

  $effect(() => void (isAsked && goto('/account', { replaceState: true })));
</script>

<Dialog title={t.account.ways.wait.title} {onclose}>
  <Form action={t.account.request.ask} {owner} {submit}>
    {#snippet children(errors)}
      <p>{t.account.request.note}</p>
      <PasswordField
        label={t.account.newPassword}
        kind="new-password"
        error={errors.newPassword}
        bind:value={password}
      />
    {/snippet}
  </Form>
</Dialog>
