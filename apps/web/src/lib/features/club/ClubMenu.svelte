<!-- @component What a member seldom needs, and what the owner runs the club with. -->
<script lang="ts">
  import type { ClubView } from '@raiders/protocol';
  import { goto } from '$app/navigation';
  import { askOrCancel } from '$lib/common/page/ask.ts';
  import { isMe } from '$lib/common/players/me.ts';
  import { shownName } from '$lib/common/players/names.ts';
  import ReportButton from '$lib/common/players/ReportButton.svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { i18n, t } from '$lib/kit/i18n.svelte.ts';
  import { toast } from '$lib/kit/overlays.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import ClubSettings from './ClubSettings.svelte';

  let { club, reload }: { club: ClubView; reload: () => Promise<void> } = $props();

  const isOwner = $derived(isMe(club.owner));
  let dialog = $state<'menu' | 'settings' | null>(null);
  const dismiss = () => (dialog = null);

  async function changeLink() {
    if (!(await askOrCancel(t.club.changeLink))) return;
    await api('POST /api/clubs/:code/code', { params: club });
    toast(t.club.linkChanged);
    await reload();
  }

  async function leave() {
    if (!(await askOrCancel(t.club.leave, ...(isOwner ? [t.club.leaveAsOwner] : [])))) return;
    const params = { code: club.code, id: (await session.ensurePlayer()).id };
    await api('DELETE /api/clubs/:code/members/:id', { params });
    await goto('/club', { replaceState: true });
  }

  async function close() {
    if (!(await askOrCancel(t.club.close))) return;
    await api('DELETE /api/clubs/:code', { params: club });
    await goto('/club', { replaceState: true });
  }
</script>

<Button variant="secondary" icon="more" label={t.club.menu} onclick={() => (dialog = 'menu')} />

{#if dialog === 'menu'}
  <Dialog title={shownName(club)} --width="22rem" onclose={dismiss}>
    <div class="stack" style:--gap="0.6rem">
      <Button variant="secondary" icon="crown" href="/leaderboards?board=daily&club={club.code}">
        {t.club.leaderboards}
      </Button>
      {#if isOwner}
        <Button variant="secondary" icon="settings" onclick={() => (dialog = 'settings')}>
          {t.club.settings}
        </Button>
        <Button
          variant="secondary"
          icon="download"
          href="/api/clubs/{club.code}/results.csv?language={i18n.language}"
          download="club-results.csv"
        >
          {t.club.download}
        </Button>
        <Button variant="secondary" icon="restart" onclick={changeLink}>
          {t.club.changeLink.yes}
        </Button>
      {/if}
      <Button variant="secondary" icon="map" href="/club">{t.club.mine}</Button>
      <div class="cluster" style:--gap="0.3rem">
        {#if club.members > 1}
          <Button variant="quiet" size="small" icon="leave" onclick={leave}>
            {t.club.leave.yes}
          </Button>
        {/if}
        {#if isOwner}
          <Button variant="quiet" size="small" icon="close" onclick={close}>
            {t.club.close.yes}
          </Button>
        {:else}
          <ReportButton about={{ club: club.code }} />
        {/if}
      </div>
    </div>
  </Dialog>
{:else if dialog === 'settings'}
  <Dialog title={t.club.settings} --width="25rem" onclose={dismiss}>
    <ClubSettings {club} onsave={() => reload().then(dismiss)} />
  </Dialog>
{/if}
