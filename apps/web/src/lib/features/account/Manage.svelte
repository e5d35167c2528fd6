<script lang="ts">
  import { fetchFile } from '@raiders/client';
  import type { Player } from '@raiders/engine';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import DeleteAccount from './DeleteAccount.svelte';
  import PasswordDialog from './PasswordDialog.svelte';

  interface Props {
    player: Player;
    /** This device was handed over lately. */
    isNew: boolean;
    reload: () => Promise<void>;
  }

  let { player, isNew, reload }: Props = $props();

  const DOWNLOAD_MS = 10 * 60_000;

  let dialog = $state<'password' | 'code' | 'delete' | null>(null);

  function close() {
    dialog = null;
    void reload();
  }

  async function download() {
    // Not through `api`, which would parse the file and time out on a large one.
    const href = URL.createObjectURL(await fetchFile('/api/me/export'));
    Object.assign(document.createElement('a'), { href, download: 'treasure-raiders.json' }).click();
    // The browser reads the file later, and Safari only once the player has agreed to save it.
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  }
</script>

<div class="stack">
  {#if !player.guest}
    <Button variant="quiet" icon="lock" onclick={() => (dialog = 'password')}>
      {t.account.changePassword}
    </Button>
    <Button variant="quiet" icon="restart" onclick={() => (dialog = 'code')}>
      {t.account.newCode}
    </Button>
  {/if}
  {#if !isNew}
    <Button variant="quiet" icon="download" onclick={download}>{t.account.download}</Button>
  {/if}
  <Button variant="danger" onclick={() => (dialog = 'delete')}>
    {player.guest ? t.account.forgetMe : t.account.delete}
  </Button>
</div>

{#if dialog === 'password' || dialog === 'code'}
  <PasswordDialog purpose={dialog} owner={player} onclose={close} />
{:else if dialog === 'delete'}
  <DeleteAccount owner={player.guest ? undefined : player.name} onclose={() => (dialog = null)} />
{/if}
