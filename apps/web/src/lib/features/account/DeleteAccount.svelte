<script lang="ts">
  import Form from '$lib/common/players/Form.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { storage } from '$lib/kit/storage.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { practiceKey } from '$lib/session/practice.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { signOutWith } from './forms.svelte.ts';
  import PasswordField from './PasswordField.svelte';

  /** `owner` is the account's name. A guest has none, and no password. */
  let { owner, onclose }: { owner?: string; onclose: () => void } = $props();

  let password = $state('');

  const submit = () =>
    signOutWith(
      async () => {
        const drills = practiceKey(session.player?.id);
        await api('DELETE /api/me', { body: { password } });
        storage.set(drills, null);
        session.device?.offlineJourney.discardAll();
      },
      owner ? t.account.deleted : t.account.forgotten,
    );
</script>

<Dialog title={owner ? t.account.delete : t.account.forgetMe} {onclose}>
  <Form action={t.account.deleteForGood} variant="danger" {owner} {submit}>
    {#snippet children(errors)}
      <p>{owner ? t.account.deleteWarning : t.account.forgetWarning}</p>
      <p class="muted">{t.account.backupsNote}</p>
      {#if owner}
        <PasswordField
          label={t.account.password}
          kind="current-password"
          error={errors.password}
          bind:value={password}
        />
      {/if}
    {/snippet}
  </Form>
</Dialog>
