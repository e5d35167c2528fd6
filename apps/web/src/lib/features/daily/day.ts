import { dailyLeaderboard, type DailyView } from '@raiders/protocol';
import { untrack } from 'svelte';
import { fetchLeaders } from '$lib/common/leaderboards/leaders.ts';
import { guest } from '$lib/common/players/guest.svelte.ts';
import { serverNow } from '$lib/kit/clock.svelte.ts';
import { DAY_MS, isDay, today as todayByClock } from '$lib/kit/dates.ts';
import { api, outbox } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';

/** A visitor becomes a guest only by playing. */
const visitorsDay = (): DailyView => ({
  day: todayByClock(),
  endsInMs: DAY_MS - (serverNow() % DAY_MS),
  streak: 0,
  ranked: null,
  open: null,
  friends: { count: 0, latest: [] },
  club: null,
});

const fetchResults = (day: string) =>
  Promise.all([
    api('GET /api/daily/days/:day', { params: { day } }),
    fetchLeaders(dailyLeaderboard(day), { among: 'everyone' }),
    session
      .identify()
      .then(() => session.account && fetchLeaders(dailyLeaderboard(day), { among: 'friends' })),
  ]);

/** Fetches all that a day's page shows. If `asked` is not a past day, it fetches today's. */
export async function fetchDay(asked: string | null) {
  // Send pending moves first, so that what we fetch includes them.
  if (outbox.entries.length > 0 && (await session.identify())) await outbox.flush();
  const dayOn = (today: string) => (asked && isDay(asked) && asked < today ? asked : today);

  // Guessing the day saves a round trip.
  const guess = dayOn(untrack(todayByClock));
  const [today, { games }, guessed] = await Promise.all([
    session.identify().then((player) => (player ? api('GET /api/daily') : visitorsDay())),
    session.identify().then((player) => (player ? api('GET /api/me/games') : { games: [] })),
    fetchResults(guess).catch(() => null),
    guest.check(),
  ]);
  const day = dayOn(today.day);
  const [view, leaders, friends] = (day === guess && guessed) || (await fetchResults(day));
  const anyFriend = friends && friends.total > Number(friends.me !== null);
  const open = games.flatMap(({ matchId, setup }) =>
    setup.mode === 'daily' ? [{ matchId, ...setup }] : [],
  );
  return {
    day,
    today,
    ...view,
    leaders,
    friends: anyFriend ? friends : null,
    /** A ranked try whose clock is running, of whichever day. */
    running: open.find(({ practice }) => !practice),
    /** The game to resume on this day's board. */
    open:
      open.find((game) => game.day === day && !game.practice) ??
      open.find((game) => game.day === day),
  };
}

export type DayPage = Awaited<ReturnType<typeof fetchDay>>;

/** The player's place among the day's scores. A guest has none, nor has the day's only player. */
export function placingOf({ leaders: { me, total: players }, spread }: DayPage) {
  if (!me?.listed || players < 2) return null;
  const { rank, score } = me.entry;
  const mine = Math.floor(score / spread.step);
  const bands = Array.from(
    { length: Math.max(spread.counts.length, mine + 1) + 1 },
    (_, band) => spread.counts[band] ?? 0,
  );
  const beaten = Math.floor((100 * (players - rank)) / (players - 1));
  return { rank, players, beaten, bands, mine, step: spread.step };
}

export type Placing = NonNullable<ReturnType<typeof placingOf>>;
