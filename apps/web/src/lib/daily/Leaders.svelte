<!-- @component The top few of a day's board. -->
<script lang="ts">
  import { page } from '$app/state';
  import { formatNumber } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { profilePath, returningTo } from '$lib/ui/links.ts';
  import { shownName } from '$lib/ui/names.ts';
  import Notice from '$lib/ui/Notice.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import type { Leaderboard } from '@raiders/protocol';
  import { words } from './words.ts';

  let { leaders }: { leaders: Leaderboard } = $props();

  const t = $derived(words.t);
</script>

<Panel title={t.top} tone="night">
  <div class="stack">
    {#if leaders.entries.length > 0}
      <ol class="stack" style:--gap="0.3rem">
        {#each leaders.entries as { rank, player, score } (player.id)}
          <li>
            <a
              class={['well', { mine: player.id === leaders.me?.entry.player.id }]}
              href={profilePath(player.name)}
            >
              {#if rank <= 3}
                <img class="rank" src="/art/medal-{rank}.svg" alt={i18n.t.play.place(rank)} />
              {:else}
                <b class="rank">{rank}</b>
              {/if}
              <Avatar {player} size={34} />
              <span class="name" translate="no">{shownName(player)}</span>
              <b>{formatNumber(score)}</b>
            </a>
          </li>
        {/each}
      </ol>
    {:else if !leaders.me}
      <Notice art="trophy" text={t.nobody} />
    {/if}
    {#if leaders.me && !leaders.me.listed}
      <p class="centered">{t.wouldRank(formatNumber(leaders.me.entry.rank))}</p>
      <Button href={returningTo('/sign-up', page.url)}>{i18n.t.common.signUp}</Button>
    {/if}
    <Button variant="quiet" href="/leaderboards?board=daily">{t.leaderboard}</Button>
  </div>
</Panel>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-block: 0.35rem;
    color: inherit;
    text-decoration: none;
  }
  .mine {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  .rank {
    flex: none;
    width: 32px;
    text-align: center;
  }
  .name {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
