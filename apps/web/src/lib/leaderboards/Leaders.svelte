<!-- @component The top few of a board, for the page where it is played. -->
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
  import { figureOf } from './figure.ts';
  import { words } from './words.ts';

  interface Props {
    title: string;
    leaders: Leaderboard;
    /** What the leaderboard page is asked for. */
    search: string;
  }
  let { title, leaders, search }: Props = $props();

  const t = $derived(words.t);
  const rows = $derived.by(() => {
    const { entries, me } = leaders;
    const below = me?.listed && !entries.some(({ player }) => player.id === me.entry.player.id);
    return below ? [...entries, me.entry] : entries;
  });
</script>

<Panel {title} tone="night">
  <div class="stack">
    {#if leaders.entries.length > 0}
      <ol class="stack" style:--gap="0.3rem">
        {#each rows as entry (entry.player.id)}
          {const { rank, player } = $derived(entry)}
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
              <b>{figureOf(entry)}</b>
            </a>
          </li>
        {/each}
      </ol>
    {:else if !leaders.me}
      <Notice art="trophy" text={t.empty} />
    {/if}
    {#if leaders.me && !leaders.me.listed}
      <p class="centered">{t.wouldRank(formatNumber(leaders.me.entry.rank))}</p>
      <Button href={returningTo('/sign-up', page.url)}>{i18n.t.common.signUp}</Button>
    {/if}
    <Button variant="quiet" href="/leaderboards?{search}">{t.full}</Button>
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
    min-width: 32px;
    text-align: center;
  }
  img.rank {
    width: 32px;
  }
  .name {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
