<script lang="ts">
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import { fetchFile } from '@raiders/client';
  import type { Player } from '@raiders/engine';
  import ChangePassword from './ChangePassword.svelte';
  import DeleteAccount from './DeleteAccount.svelte';
  import NewRecoveryCode from './NewRecoveryCode.svelte';
  import { leave } from './onward.ts';
  import { words } from './words.ts';

  let { player }: { player: Player } = $props();

  const DOWNLOAD_MS = 10 * 60_000;

  const t = $derived(words.t);
  let dialog = $state<'password' | 'code' | 'delete' | null>(null);

  async function signOut(endpoint: 'DELETE /api/sessions/current' | 'DELETE /api/sessions') {
    if ((await session.device?.maySignOut()) ?? true) await leave(() => api(endpoint), t.goodbye);
  }

  async function download() {
    // Not by `api`, which would parse it and give a long one too little time.
    const href = URL.createObjectURL(await fetchFile('/api/me/export'));
    Object.assign(document.createElement('a'), { href, download: 'treasure-raiders.json' }).click();
    // The browser reads the file later, and Safari only once the player has agreed to save it.
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  }
</script>

<div class="stack">
  {#if !player.guest}
    <Button
      variant="secondary"
      icon="leave"
      onclick={() => signOut('DELETE /api/sessions/current')}
    >
      {t.signOut}
    </Button>
    <Button variant="quiet" icon="leave" onclick={() => signOut('DELETE /api/sessions')}>
      {t.signOutEverywhere}
    </Button>
    <Button variant="quiet" icon="lock" onclick={() => (dialog = 'password')}>
      {t.changePassword}
    </Button>
    <Button variant="quiet" icon="restart" onclick={() => (dialog = 'code')}>{t.newCode}</Button>
  {/if}
  <Button variant="quiet" icon="download" onclick={download}>{t.download}</Button>
  <Button variant="danger" onclick={() => (dialog = 'delete')}>
    {player.guest ? t.forgetMe : t.delete}
  </Button>
</div>

{#if dialog === 'password'}
  <ChangePassword owner={player.name} onclose={() => (dialog = null)} />
{:else if dialog === 'code'}
  <NewRecoveryCode owner={player.name} onclose={() => (dialog = null)} />
{:else if dialog === 'delete'}
  <DeleteAccount owner={player.guest ? undefined : player.name} onclose={() => (dialog = null)} />
{/if}
