<script module lang="ts">
  /** The last leaderboard shown, with its query and player, so that Back can restore it. */
  let lastShown: { key: string; listing: Listing } | null = null;
  let lastFilled: ResponseOf<'GET /api/leaderboards'> | undefined;
</script>

<script lang="ts">
  import type { ResponseOf } from '@raiders/protocol';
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
  import Loading from '$lib/kit/Loading.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import AmongPicker from './AmongPicker.svelte';
  import LeaderboardPicker from './LeaderboardPicker.svelte';
  import { Listing } from './listing.svelte.ts';
  import Ranking from './Ranking.svelte';

  const asked = (name: string) => page.url.searchParams.get(name);
  const hasTimes = ({ kind }: LeaderboardId) => kind === 'level' || kind === 'daily';
  /** If this fails, so does the ranking, which says why. */
  let filled = $state.raw(lastFilled);
  api('GET /api/leaderboards').then(
    (answer) => (filled = lastFilled = answer),
    () => (filled ??= { boards: [], thisWeek: [] }),
  );

  // Each of these is a string, so that the ranking is fetched again only if one of them changes.
  const name = $derived(asked('board') ?? filled?.boards[0] ?? 'campaign');
  const leaderboard = $derived(parseLeaderboardName(name));
  const hasWeek = $derived(filled?.thisWeek.includes(name) ?? false);
  const period = $derived(
    asked('period') === 'all' || (isWeekly(leaderboard) && !hasWeek) ? 'all' : 'week',
  );
  const query: Listing['query'] = $derived({
    club: asked('club') ?? undefined,
    among: asked('among') === 'friends' ? 'friends' : 'everyone',
    by: hasTimes(leaderboard) && asked('by') === 'time' ? 'time' : 'score',
    period,
  });

  function show(next: LeaderboardId, change: Partial<Listing['query']> = {}) {
    const { among, club, by, period } = { ...query, period: asked('period'), ...change };
    const search = [
      `?board=${formatLeaderboardName(next)}`,
      hasTimes(next) && by === 'time' ? '&by=time' : '',
      isWeekly(next) && period === 'all' ? '&period=all' : '',
      among === 'friends' ? '&among=friends' : '',
      club ? `&club=${encodeURIComponent(club)}` : '',
    ];
    goto(search.join(''), { replaceState: true, keepFocus: true, noScroll: true });
  }

  const keyNow = () => `${page.url.search} ${session.account?.id}`;
  const returning = navigating.type === 'popstate' || navigating.from?.route.id === '/replay/[id]';
  let kept = returning && lastShown?.key === untrack(keyNow) ? lastShown.listing : null;
  let shown: Listing | null = null;

  beforeNavigate(() => {
    lastShown = shown && { key: keyNow(), listing: Object.assign(shown, { scrollY }) };
  });

  /** Returns null if the view needs an account and the player has none. */
  async function load() {
    const [name, wanted, again] = [formatLeaderboardName(leaderboard), query, kept];
    shown = kept = null;
    if (wanted.among === 'friends' && !session.account) {
      await session.identify();
      return null;
    }
    const listing = (shown = again ?? (await Listing.fetch(name, wanted)));
    if (listing.entries.length === 0) await preferClub();
    return listing;
  }

  /** Guests are listed only in their clubs, so a family of guests should not open on an empty list. */
  async function preferClub() {
    if (!(await session.identify()) || page.url.search) return;
    const [club] = (await api('GET /api/clubs')).clubs;
    if (club && page.route.id === '/leaderboards') show(leaderboard, { club: club.code });
  }
</script>

<Page title={t.leaderboards.title} art="trophy" scene="vault" width="62rem">
  {#if !filled}<Loading />{:else}
    <div class="layout">
      {#if filled.boards.length > 0 || asked('board')}
        <Panel tone="night" tight>
          <div class="stack pickers" style:--gap="0.5rem">
            <LeaderboardPicker {leaderboard} filled={filled.boards} onchange={show} />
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
              {:else if hasWeek}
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
              <AmongPicker {query} onchange={(change) => show(leaderboard, change)} />
            </div>
          </div>
        </Panel>
      {/if}
      <div class="stack">
        <Fetched {load}>
          {#snippet children(listing)}
            {#if listing}
              <Ranking {leaderboard} {listing} />
            {:else}
              <SignUpPrompt art="friends" text={t.friends.invitation} />
            {/if}
          {/snippet}
        </Fetched>
      </div>
    </div>
  {/if}
</Page>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.1rem;
  }
  @media (min-width: 52rem) {
    .layout:has(.pickers) {
      grid-template-columns: 21rem minmax(0, 1fr);
    }
  }
  .filters:not(:has(> :global(*))) {
    display: none;
  }
  /* So that five leaderboards, or two filters, share a line on a small phone. */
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
