<script lang="ts">
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Form from './Form.svelte';
  import { leave } from './onward.ts';
  import PasswordField from './PasswordField.svelte';
  import { words } from './words.ts';

  /** A guest is no `owner`, and has no password. */
  let { owner, onclose }: { owner?: string; onclose: () => void } = $props();

  const t = $derived(words.t);
  let password = $state('');

  const submit = () =>
    leave(
      async () => {
        await api('DELETE /api/me', { body: { password } });
        session.device?.logbook.discardAll();
      },
      owner ? t.deleted : t.forgotten,
    );
</script>

<Dialog title={owner ? t.delete : t.forgetMe} {onclose}>
  <Form action={t.deleteForGood} variant="danger" {owner} {submit}>
    {#snippet children(errors)}
      <p>{owner ? t.deleteWarning : t.forgetWarning}</p>
      <p class="muted">{t.backupsNote}</p>
      {#if owner}
        <PasswordField
          label={t.password}
          kind="current-password"
          error={errors.password}
          bind:value={password}
        />
      {/if}
    {/snippet}
  </Form>
</Dialog>
