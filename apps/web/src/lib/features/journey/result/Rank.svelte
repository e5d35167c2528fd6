<!-- @component The player's place on a level's leaderboard, once it is known. -->
<script lang="ts">
  import { levelLeaderboard } from '@raiders/protocol';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';

  let { level, edition }: { level: number; edition: number } = $props();

  const board = $derived(levelLeaderboard(level, edition));
  const page = $derived(
    api('GET /api/leaderboards/:board', { params: { board }, query: { limit: 1 } }),
  );
</script>

<a href="/leaderboards?board={board}">
  <img src="/art/trophy.svg" alt="" width="28" height="28" />
  {#await page.catch(() => null)}
    {t.home.leaderboards}
  {:then leaders}
    {#if leaders?.me}
      {(leaders.me.listed ? t.journey.rank : t.journey.wouldRank)(
        formatNumber(leaders.me.entry.rank),
      )}
    {:else}
      {t.home.leaderboards}
    {/if}
  {/await}
</a>

<style>
  a {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    min-height: var(--touch);
    margin-block: -0.4rem;
    font-size: 0.9rem;
    font-weight: 700;
  }
</style>
