// What a room offers beyond a classic race: teams, maps, head starts, nicknames and being found.
import { DEFAULT_ROOM_SETTINGS } from '@raiders/protocol';
import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { letTimePass } from '../support/paced.ts';
import { acknowledged, playLinks, resultOf } from '../support/player.ts';
import { openRoom, readyUp, startRace } from '../support/race.ts';
import { until } from '../support/until.ts';

const app = await startApp();
afterAll(app.close);

const guests = (count) => Promise.all(Array.from({ length: count }, app.guest));
const nickname = (player, nickname) => player.api('PUT /api/me/nickname', { body: { nickname } });
const tableOf = async (viewer, code) =>
  (await viewer.api('GET /api/rooms')).rooms.find((table) => table.code === code);

async function win(match) {
  playLinks(match);
  await acknowledged(match);
  app.clock.advance(app.limits.lagAllowanceMs + 1);
  await resultOf(match);
}

test('a view has every setting, whether or not the host has changed it', async () => {
  const [room] = (await openRoom(await guests(1), { mode: 'battle', open: true })).rooms;
  expect(room.view.settings).toEqual({
    ...DEFAULT_ROOM_SETTINGS,
    size: 'small',
    mode: 'battle',
    open: true,
  });
});

test('one request starts a team battle with bots', async () => {
  const player = await app.guest();
  const body = { bot: 'expert', settings: { mode: 'battle', teams: '3v3', map: 'random' } };
  const { view } = await player.watchRoom((await player.api('POST /api/rooms', { body })).code);
  const { seats } = (await player.follow(view.matchId)).state.view;
  expect(seats.filter(({ racer }) => racer.pace === 'expert')).toHaveLength(5);
});

test('the slower player gets the head start that all were shown, and can clear the rest', async () => {
  const players = await guests(2);
  const { rooms, matches } = await startRace(players, { headStarts: true });
  expect(matches.map(({ run }) => run.game.pairsLeft)).toEqual([24, 24]);
  await letTimePass(app.clock, 30_000, ...matches);
  playLinks(matches[1], 8);
  await acknowledged(matches[1]);
  await win(matches[0]);

  const shown = await until(() => rooms[0].view.members[1].headStart);
  expect(shown).toBeGreaterThan(40);
  expect(rooms[1].view.members[0].headStart).toBeUndefined();
  const next = await players[1].follow(await readyUp(rooms));
  expect(Math.abs(24 - next.run.game.pairsLeft - (24 * shown) / 100)).toBeLessThan(1);
  await win(next);
  expect(await resultOf(next)).toMatchObject({ outcome: 'cleared', place: 1 });
});

describe('an open table', () => {
  test('is listed while somebody waits there beside a free seat', async () => {
    const [host, other, viewer] = await guests(3);
    const { code, rooms } = await openRoom([host], { seats: 2 });
    const listed = (wanted) => until(async () => Boolean(await tableOf(viewer, code)) === wanted);
    expect(await tableOf(viewer, code)).toBeUndefined();
    rooms[0].act({ kind: 'configure', settings: { open: true } });
    await listed(true);
    expect(await tableOf(viewer, code)).toMatchObject({ host: host.me, seated: 1, racing: false });
    const seat = await other.joinRoom(code);
    await listed(false);
    seat.act({ kind: 'leave' });
    await listed(true);
    host.close();
    await listed(false);
  });

  test('is hidden from the removed, and across a block either way', async () => {
    const [host, blocked, blocker, removed] = [
      await app.account(),
      await app.account(),
      await app.account(),
      await app.guest(),
    ];
    await host.api('PUT /api/blocks/:name', { params: blocked.me });
    await blocker.api('PUT /api/blocks/:name', { params: host.me });
    const { code, rooms } = await openRoom([host, removed], { open: true });
    await until(() => tableOf(removed, code));
    rooms[0].act({ kind: 'remove', member: removed.me.id });
    await until(() => rooms[0].view.members.length === 1);
    for (const viewer of [blocked, blocker, removed])
      expect(await tableOf(viewer, code)).toBeUndefined();
    expect((await (await fetch(`${app.url}/api/rooms`)).json()).rooms).toContainEqual(
      expect.objectContaining({ code }),
    );
  });
});

describe('a nickname', () => {
  test('shows at once in a room, marked, and takes nothing from the account of that name', async () => {
    const [account, guest] = [await app.account(), await app.guest()];
    const { rooms } = await openRoom([account, guest]);
    const marked = { id: guest.me.id, name: account.me.name, guest: true, nickname: true };
    expect(await nickname(guest, ` ${account.me.name} `)).toMatchObject(marked);
    await until(() => rooms[0].view.members[1]?.racer.player.nickname);
    expect(rooms[0].view.members[1].racer.player).toMatchObject(marked);
    expect((await guest.api('GET /api/players/:name', { params: account.me })).player).toEqual(
      account.me,
    );
  });

  test('reaches a room that was saved while the change waited for it', async () => {
    const guest = await app.guest();
    const { code, rooms } = await openRoom([guest]);
    await until(() => rooms[0].view.members[0].tabs);
    const tidyAt = new Date(app.clock.now() + app.limits.idleRoomMs + 30_000);
    await app.db.prisma.room.update({ where: { code }, data: { tidyAt } });
    await nickname(guest, 'Latecomer');
    await until(() => rooms[0].view.members[0].racer.player.nickname);
    expect(rooms[0].view.members[0].racer.player.name).toBe('Latecomer');
  });

  test('loses its mark on signing up, after which it cannot be set', async () => {
    const guest = await app.guest();
    expect(await nickname(guest, 'Ｍｅｉ')).toMatchObject({ name: 'Mei' });
    expect((await guest.signUp('Mei')).me).not.toHaveProperty('nickname');
    expect(await guest.api('GET /api/me')).not.toHaveProperty('nickname');
    await expect(nickname(guest, 'Other')).rejects.toMatchObject({ code: 'already-account' });
  });

  test.each([
    ['', 'name-length'],
    ['x'.repeat(21), 'name-length'],
    ['Moderator', 'name-unfit'],
    ['Mei (Guest)', 'name-characters'],
    ['Mei\u202e', 'name-invisible'],
  ])('%j is refused as %s', async (typed, code) => {
    await expect(nickname(await app.guest(), typed)).rejects.toMatchObject({ code });
  });
});
