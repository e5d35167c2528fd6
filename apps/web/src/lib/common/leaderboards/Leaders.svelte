<!-- @component The top few of a leaderboard, for the page where its game is played. -->
<script lang="ts">
  import { profilePath, type Leaderboard } from '@raiders/protocol';
  import { page } from '$app/state';
  import Button from '$lib/kit/Button.svelte';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import Avatar from '../players/Avatar.svelte';
  import { returningTo } from '../players/links.ts';
  import Medal from '../players/Medal.svelte';
  import { shownName } from '../players/names.ts';
  import { figureOf } from './leaders.ts';

  interface Props {
    title: string;
    leaders: Leaderboard;
    /** The query string that opens the whole leaderboard. */
    search: string;
  }
  let { title, leaders, search }: Props = $props();

  const rows = $derived.by(() => {
    const { entries, me } = leaders;
    const below = me?.listed && !entries.some(({ player }) => player.id === me.entry.player.id);
    return below ? [...entries, me.entry] : entries;
  });
</script>

{#if leaders.entries.length > 0 || leaders.me}
  <Panel {title} tone="night">
    <div class="stack">
      {#if leaders.entries.length > 0}
        <ol class="rows">
          {#each rows as entry (entry.player.id)}
            {const { rank, player } = $derived(entry)}
            <li>
              <a
                class={['row', { mine: player.id === leaders.me?.entry.player.id }]}
                href={profilePath(player.name)}
              >
                <Medal place={rank} />
                <Avatar {player} size={34} />
                <span class="name ellipsis" translate="no">{shownName(player)}</span>
                <b>{figureOf(entry)}</b>
              </a>
            </li>
          {/each}
        </ol>
      {/if}
      {#if leaders.me && !leaders.me.listed}
        <p class="centered">{t.leaderboards.wouldRank(formatNumber(leaders.me.entry.rank))}</p>
        <Button variant="secondary" href={returningTo('/sign-up', page.url)}>
          {t.common.signUp}
        </Button>
      {/if}
      {#if leaders.entries.length > 0}
        <Button variant="quiet" href="/leaderboards?{search}">{t.leaderboards.full}</Button>
      {/if}
    </div>
  </Panel>
{/if}

<style>
  .mine {
    box-shadow: inset 0 0 0 2px var(--gold);
  }
  .name {
    flex: 1;
  }
</style>
