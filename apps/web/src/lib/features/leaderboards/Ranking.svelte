<script lang="ts">
  import { onMount } from 'svelte';
  import { playPath, type LeaderboardId } from '$lib/common/leaderboards/names.ts';
  import Button from '$lib/kit/Button.svelte';
  import { today } from '$lib/kit/dates.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import Entries from './Entries.svelte';
  import type { Listing } from './listing.svelte.ts';
  import MyPlace from './MyPlace.svelte';

  let { leaderboard, listing }: { leaderboard: LeaderboardId; listing: Listing } = $props();

  const { entries, first, query } = $derived(listing);
  const me = $derived(first.me);
  const past = $derived(leaderboard.kind === 'daily' && leaderboard.day < today());
  const empty = $derived.by(() => {
    if (past) return t.leaderboards.emptyDay;
    if (query.club) return t.leaderboards.emptyClub;
    return query.among === 'friends' ? t.leaderboards.emptyFriends : t.leaderboards.empty;
  });
  const nearMe = $derived(
    me && listing.unseen([me.entry]).length > 0 ? [...me.above, me.entry, ...me.below] : [],
  );

  onMount(() => {
    // A frame later, which is after the router has scrolled.
    const top = listing.scrollY;
    if (top) requestAnimationFrame(() => scrollTo({ top }));
  });
</script>

<Panel tight>
  <div class="stack">
    <p class="muted centered">
      {t.leaderboards.about[query.by === 'time' ? 'time' : leaderboard.kind]}
    </p>
    {#if me || (entries.length > 0 && !past)}
      <MyPlace {me} total={first.total} play={playPath(leaderboard)} />
    {/if}
    {#if entries.length > 0}
      <Entries label={t.leaderboards.ranking} {entries} {leaderboard} {listing} />
    {:else if !me}
      <Notice art="medal-1" text={empty}>
        <Button href={playPath(leaderboard)}>
          {past ? t.leaderboards.playToday : t.leaderboards.play}
        </Button>
      </Notice>
    {/if}
    {#if listing.next}
      <Button variant="quiet" onclick={() => listing.showMore()}>{t.leaderboards.more}</Button>
    {/if}
  </div>
</Panel>
{#if nearMe.length > 0}
  <Panel title={t.leaderboards.nearMe} tight>
    <Entries label={t.leaderboards.nearMe} entries={nearMe} {leaderboard} {listing} />
  </Panel>
{/if}
