<!-- @component The three most pressing things. The rest is behind the bell. -->
<script lang="ts">
  import { clubPath, type ClubView, type DailyView, type GameInProgress } from '@raiders/protocol';
  import { emblemArt, splitTable } from '$lib/common/clubs/table.ts';
  import { modeOf } from '$lib/common/games/modes.ts';
  import { OpenGames } from '$lib/common/games/open.svelte.ts';
  import Card from '$lib/common/news/Card.svelte';
  import { isLiveRace, news } from '$lib/common/news/news.svelte.ts';
  import NewsCard from '$lib/common/news/NewsCard.svelte';
  import { keepFresh } from '$lib/common/news/refresh.svelte.ts';
  import { shownName } from '$lib/common/players/names.ts';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';

  const MOST_CARDS = 3;

  const open = new OpenGames();
  let daily = $state.raw<DailyView>();
  let club = $state.raw<ClubView>();

  async function fetchBoth() {
    const day = await api('GET /api/daily');
    const view = day.club && (await api('GET /api/clubs/:code', { params: { code: day.club } }));
    [daily, club] = [day, view && 'table' in view ? view : undefined];
  }
  /** If a request fails, the card stays as it was. */
  const fetchDaily = () => document.hidden || fetchBoth().catch(() => {});
  $effect(() => void (session.status === 'online' && fetchDaily()));
  keepFresh(fetchDaily);

  const games = $derived([...open.games].sort((a, b) => Number(a.paused) - Number(b.paused)));
  const turns = $derived(news.unread.filter(({ kind }) => kind === 'turn'));
  const rest = $derived(news.unread.filter((one) => one.kind !== 'turn' && !isLiveRace(one)));
  const hasCompany = $derived(Boolean(club || daily?.friends.count));
  /** The daily board gets a card only when there is a streak to keep, or somebody to beat. */
  const isDailyWaiting = $derived(daily && !daily.ranked && (hasCompany || daily.streak > 0));
  const isDailyShared = $derived(daily?.ranked?.result && hasCompany);

  const cards = $derived(
    [...games, ...turns, isDailyWaiting && daily, ...rest, isDailyShared && daily]
      .filter((card) => !!card)
      .slice(0, MOST_CARDS),
  );

  function describeDaily({ ranked, streak, friends }: DailyView) {
    const score = ranked?.result?.score.total;
    const notes = [
      friends.count > 0 && t.news.friendsPlayed(friends.count),
      streak > 1 && t.news.streak(streak),
    ];
    return {
      text: score === undefined ? t.news.dailyWaits : t.news.dailyDone(formatNumber(score)),
      note: notes.filter(Boolean).join(' · '),
      action: ranked ? undefined : t.news.play,
      players: friends.latest,
    };
  }

  function describeClub(club: ClubView, { ranked }: DailyView) {
    const { placed } = splitTable(club.table);
    const place = placed.find(({ player }) => player.id === session.player?.id)?.place;
    const played = club.table.filter(({ days }) => days[club.today] !== null).length;
    const notes = [
      !ranked && shownName(club),
      place
        ? t.news.clubPlace(place)
        : placed[0] && t.news.clubLeader(shownName({ name: placed[0].player.name })),
      ranked && t.news.clubPlayed(played, club.members),
    ];
    return {
      text: ranked ? shownName(club) : t.news.dailyWaits,
      note: notes.filter(Boolean).join(' · '),
      action: ranked ? undefined : t.news.play,
    };
  }

  function describeGame({ setup, matchId, paused }: GameInProgress) {
    const { name, art, path } = modeOf(setup);
    const text = (paused ? t.play.pausedGame : t.play.runningGame)(name);
    return { text, art, href: path(matchId), action: t.play.backToGame };
  }
</script>

{#if cards.length > 0}
  <ul aria-label={t.news.today}>
    {#each cards as card ('matchId' in card ? card.matchId : 'kind' in card ? (card.id ?? card.href) : card.day)}
      <li>
        {#if 'matchId' in card}
          <Card {...describeGame(card)} />
        {:else if 'kind' in card}
          <NewsCard item={card} />
        {:else if club}
          <Card href={clubPath(club.code)} art={emblemArt(club)} {...describeClub(club, card)} />
        {:else}
          <Card href="/daily" art="daily" {...describeDaily(card)} />
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4rem 0.7rem;
    width: 100%;
  }
  li {
    flex: 0 1 23rem;
    min-width: 0;
  }
</style>
