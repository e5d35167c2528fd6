// What the server shows of clubs, held against what their rules predict.
import assert from 'node:assert/strict';
import { Refusal, type ErrorCode } from '@raiders/protocol';
import type { Club, Title, User } from './club.ts';

/** The call must be refused for this reason, or succeed if there is none. Gives its answer. */
export async function expectAnswer<Answer>(call: Promise<Answer>, reason: ErrorCode | null) {
  if (!reason) return call;
  await assert.rejects(call, (error) => {
    assert.equal(error instanceof Refusal ? error.code : error, reason);
    return true;
  });
  return null;
}

/** Why a code leads this user nowhere. An old code works only for members. */
export const unknownTo = (user: User, club: Club, code: string): ErrorCode | null =>
  club.shown.includes(user) || (club.isOpen && code === club.codes[0]) ? null : 'club-unknown';

const shownId = ({ id, banned, deleted }: User) => (banned || deleted ? null : id);
const asSet = (items: unknown[]) => items.map((item) => JSON.stringify(item)).sort();

/** A member sees the week and its champions, and anybody else only the invitation. */
export async function auditPage(viewer: User, club: Club, code = club.codes[0]): Promise<void> {
  const page = await expectAnswer(
    viewer.player.api('GET /api/clubs/:code', { params: { code } }),
    unknownTo(viewer, club, code),
  );
  if (!page) return;
  const { shown, week, fair, titles } = club;
  assert.deepEqual(
    { code: page.code, owner: page.owner?.id ?? null, members: page.members },
    { code: club.codes[0], owner: shownId(club.owner), members: shown.length },
  );
  assert.equal('table' in page, shown.includes(viewer), 'Members, and no others, see the table');
  if (!('table' in page)) return;

  const table = club.tableOf(week);
  assert.deepEqual([page.week, page.fair], [week, fair]);
  assert.deepEqual(
    page.table.map(({ player: { id }, days, points, place, titles, blocked }) => {
      return { id, days, points, place, titles, blocked };
    }),
    table.map(({ user, points }) => ({
      id: user.id,
      days: user.tries.daysOf(week, fair),
      points,
      place: points > 0 ? 1 + table.filter((row) => row.points > points).length : null,
      titles: titles.filter((title) => title.user === user).length,
      blocked: viewer.blocked.has(user),
    })),
  );
  assert.deepEqual(
    asSet(page.champions.map(({ week, player, points }) => [week, player?.id ?? null, points])),
    asSet(titles.map(({ week, user, points }) => [week, shownId(user), points])),
  );
}

/** Their list has their clubs, and their profile has their titles, even from clubs that have closed. */
export async function auditUser(user: User, clubs: readonly Club[]): Promise<void> {
  const { api, me } = user.player;
  assert.deepEqual(
    asSet((await api('GET /api/clubs')).clubs.map(({ code }) => code)),
    asSet(clubs.filter(({ members }) => members.has(user)).map(({ codes }) => codes[0])),
  );
  if (me.guest) return;
  assert.equal(
    (await api('GET /api/players/:name', { params: me })).clubTitles,
    clubs.flatMap(({ titles }) => titles).filter((title) => title.user === user).length,
  );
}

/** Since then, they have been told of each week that was won in a club of theirs, and of no other. */
export async function auditNews(user: User, won: Map<Club, Title[]>, since: number): Promise<void> {
  const { news } = await user.player.api('GET /api/news');
  const told = news.filter(({ kind, at }) => /^club-(week|title)$/.test(kind) && at > since);
  const due = [...won].flatMap(([club, [first]]) => {
    if (!first || !club.members.has(user)) return [];
    const kind = club.titleOf(user, first.week) ? 'club-title' : 'club-week';
    const isBlocked = user.blocked.has(first.user) || first.user.blocked.has(user);
    return kind === 'club-week' && isBlocked ? [] : [[kind, club.codes[0], first.week]];
  });
  assert.deepEqual(
    asSet(told.map(({ kind, club, detail }) => [kind, club?.code, detail])),
    asSet(due),
  );
}
