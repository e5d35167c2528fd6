<script module lang="ts">
  /** The last leaderboard shown, with its query and player, so that Back can restore it. */
  let left: { key: string; listing: Listing } | null = null;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { beforeNavigate, goto } from '$app/navigation';
  import { navigating, page } from '$app/state';
  import {
    formatLeaderboardName,
    isWeekly,
    parseLeaderboardName,
    type LeaderboardId,
  } from '$lib/common/leaderboards/names.ts';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import SignUpPrompt from '$lib/common/players/SignUpPrompt.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import LeaderboardPicker from './LeaderboardPicker.svelte';
  import { Listing } from './listing.svelte.ts';
  import Ranking from './Ranking.svelte';

  const asked = (name: string) => page.url.searchParams.get(name);
  const hasTimes = ({ kind }: LeaderboardId) => kind === 'level' || kind === 'daily';
  const leaderboard = $derived(parseLeaderboardName(asked('board') ?? ''));
  const query: Listing['query'] = $derived({
    among: asked('among') === 'friends' ? 'friends' : 'everyone',
    by: hasTimes(leaderboard) && asked('by') === 'time' ? 'time' : 'score',
    period: asked('period') === 'all' ? 'all' : 'week',
  });

  function show(next: LeaderboardId, change: Partial<Listing['query']> = {}) {
    const { among, by, period } = { ...query, ...change };
    const search = [
      `?board=${formatLeaderboardName(next)}`,
      hasTimes(next) && by === 'time' ? '&by=time' : '',
      isWeekly(next) && period === 'all' ? '&period=all' : '',
      among === 'friends' ? '&among=friends' : '',
    ];
    goto(search.join(''), { replaceState: true, keepFocus: true, noScroll: true });
  }

  const keyNow = () => `${page.url.search} ${session.account?.id}`;
  const returning = navigating.type === 'popstate' || navigating.from?.route.id === '/replay/[id]';
  let kept = returning && left?.key === untrack(keyNow) ? left.listing : null;
  let shown: Listing | null = null;

  beforeNavigate(() => {
    left = shown && { key: keyNow(), listing: Object.assign(shown, { scrollY }) };
  });

  /** Returns null if the view needs an account and the player has none. */
  async function load() {
    const [name, wanted, again] = [formatLeaderboardName(leaderboard), query, kept];
    shown = kept = null;
    if (wanted.among === 'everyone' || session.account)
      return (shown = again ?? (await Listing.fetch(name, wanted)));
    await session.identify();
    return null;
  }
</script>

<Page title={t.leaderboards.title} art="trophy" scene="vault">
  <Panel tone="night" tight>
    <div class="stack pickers" style:--gap="0.5rem">
      <LeaderboardPicker {leaderboard} onchange={show} />
      <div class="filters">
        {#if hasTimes(leaderboard)}
          <Choice
            label={t.leaderboards.order}
            hideLabel
            options={(['score', 'time'] as const).map((value) => ({
              value,
              label: t.leaderboards.by[value],
            }))}
            value={query.by}
            onchange={(by) => show(leaderboard, { by })}
          />
        {:else if isWeekly(leaderboard)}
          <Choice
            label={t.leaderboards.period}
            hideLabel
            options={(['week', 'all'] as const).map((value) => ({
              value,
              label: t.leaderboards.periods[value],
            }))}
            value={query.period}
            onchange={(period) => show(leaderboard, { period })}
          />
        {/if}
        <Choice
          label={t.leaderboards.among}
          hideLabel
          options={(['everyone', 'friends'] as const).map((value) => ({
            value,
            label: t.leaderboards[value],
          }))}
          value={query.among}
          onchange={(among) => show(leaderboard, { among })}
        />
      </div>
    </div>
  </Panel>
  <Fetched {load}>
    {#snippet children(listing)}
      {#if listing}
        <Ranking {leaderboard} {listing} />
      {:else}
        <SignUpPrompt art="friends" text={t.friends.invitation} />
      {/if}
    {/snippet}
  </Fetched>
</Page>

<style>
  /* So that five boards, or two filters, share a line on a small phone. */
  .pickers :global(label) {
    padding-inline: 0.2em;
  }

  .filters {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  .filters > :global(*) {
    flex: 1 1 auto;
  }
</style>
