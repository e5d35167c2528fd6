import { dailyLeaderboard } from '@raiders/protocol';
import { fetchLeaders } from '$lib/common/leaderboards/leaders.ts';
import { parseLeaderboardName } from '$lib/common/leaderboards/names.ts';
import { guest } from '$lib/common/players/guest.svelte.ts';
import { api } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';

/** Fetches all that a day's page shows. If `asked` is not a past day, it fetches today's. */
export async function fetchDay(asked: string | null) {
  const player = await session.ensurePlayer();
  const today = await api('GET /api/daily');
  const board = parseLeaderboardName(dailyLeaderboard(asked ?? ''));
  const day = 'day' in board && board.day === asked && asked < today.day ? asked : today.day;

  const [{ games }, view, leaders, friends] = await Promise.all([
    api('GET /api/me/games'),
    api('GET /api/daily/days/:day', { params: { day } }),
    fetchLeaders(dailyLeaderboard(day), { among: 'everyone' }),
    player.guest ? null : fetchLeaders(dailyLeaderboard(day), { among: 'friends' }),
    guest.check(),
  ]);
  const anyFriend = friends && friends.total > Number(friends.me !== null);
  const open = games.flatMap(({ matchId, setup }) =>
    setup.mode === 'daily' ? [{ matchId, ...setup }] : [],
  );
  return {
    ...{ day, today, ...view, leaders },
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

/** The player's place among the day's scores. A guest is counted in as if they were listed. */
export function standingOf({ leaders: { me, total }, spread }: DayPage) {
  if (!me) return null;
  const { rank, score } = me.entry;
  const players = total + Number(!me.listed);
  const mine = Math.floor(score / spread.step);
  const bands = Array.from(
    { length: Math.max(spread.counts.length, mine + 1) + 1 },
    (_, band) => (spread.counts[band] ?? 0) + Number(band === mine && !me.listed),
  );
  const beaten = players > 1 ? Math.floor((100 * (players - rank)) / (players - 1)) : null;
  return { rank, players, beaten, bands, mine, step: spread.step };
}

export type Standing = NonNullable<ReturnType<typeof standingOf>>;
