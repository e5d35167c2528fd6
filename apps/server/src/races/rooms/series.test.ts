import { expect, test } from 'vitest';
import { act, botRoom, newRoom, transferSeat } from './seating.ts';
import { canStart, finishRace, headStartsOf, startRace } from './series.ts';
import { parseRoom } from './stored.ts';
import { lineUp } from './teams.ts';

const roomOf = (ids, settings) =>
  [...ids].reduce((room, id) => act(room, id, { kind: 'join' }), newRoom(ids[0], settings));
const allReady = (room) =>
  room.members.reduce((next, { id }) => act(next, id, { kind: 'ready', ready: true }), room);
const pick = (room, id, team) => act(room, id, { kind: 'pick-team', team });
const teams = (room) => lineUp(room).map(({ team }) => team);
const points = (room) => room.members.map((member) => member.points);

/** Places and speeds are by seat. The room is stored in between, as it would be. */
function race(room, places, logSpeeds = []) {
  const finishes = lineUp(room).map(({ team }, seat) => ({
    place: places[seat],
    team: team ?? undefined,
    logSpeed: logSpeeds[seat] ?? null,
  }));
  return finishRace(parseRoom(JSON.parse(JSON.stringify(startRace(room, 'match')))), finishes);
}

test('newcomers go to the emptiest team, and bots stand in for the rest', () => {
  const room = roomOf('abcd', { teams: '2v2v2', seats: 2 });
  expect(room.settings.seats).toBe(6);
  expect(teams(room)).toEqual([0, 1, 2, 0, 1, 2]);
  expect(lineUp(room).filter(({ pace }) => pace)).toHaveLength(2);
  expect(race(room, [1, 2, 3, 1, 2, 3]).members).toHaveLength(4);
});

test('two players swap by way of a team that is too large, which holds the race up', () => {
  const crowded = allReady(pick(roomOf('abcd', { teams: '2v2' }), 'b', 0));
  expect(canStart(crowded)).toBe(false);
  const swapped = pick(crowded, 'c', 1);
  expect(teams(swapped)).toEqual([0, 0, 1, 1]);
  expect([canStart(swapped), canStart(allReady(swapped))]).toEqual([false, true]);
});

test('a bot makes way on a full team', () => {
  expect(teams(pick(botRoom('a', 'expert', { teams: '2v2' }), 'a', 1))).toEqual([1, 1, 0, 0]);
});

test('teams that cannot hold the room, and a side that is not there, are refused', () => {
  expect(() =>
    act(roomOf('abcde'), 'a', { kind: 'configure', settings: { teams: '2v2' } }),
  ).toThrow('room-full');
  expect(() => pick(roomOf('ab', { teams: '2v2' }), 'a', 2)).toThrow('not-found');
  expect(() => pick(roomOf('ab'), 'a', 0)).toThrow('not-found');
});

test('a team keeps its wins whoever comes and goes, and takes the series', () => {
  let room = race(roomOf('abc', { teams: '3v3', bestOf: 3 }), [2, 1, 2, 2, 1, 1]);
  room = act(act(room, 'c', { kind: 'leave' }), 'b', { kind: 'leave' });
  room = transferSeat(act(room, 'c', { kind: 'join' }), 'c', 'account');
  expect(room.members.map(({ team }) => team)).toEqual([0, 0]);
  room = race(room, [2, 2, 2, 1, 1, 1]);
  expect(room).toMatchObject({
    teams: [{ wins: 0 }, { wins: 2 }],
    championTeam: 1,
    championId: null,
  });
  expect(startRace(room, 'next')).toMatchObject({
    teams: [{ wins: 0 }, { wins: 0 }],
    championTeam: null,
    round: 1,
  });
});

test('a series in points runs its length, and on until one leads', () => {
  let room = roomOf('abc', { bestOf: 3, scoring: 'points' });
  room = race(race(room, [1, 2, 3]), [1, 2, 3]);
  expect([points(room), room.championId]).toEqual([[4, 2, 0], null]);
  room = race(room, [3, 1, 2]);
  expect([points(room), room.championId]).toEqual([[4, 4, 1], null]);
  expect(race(room, [3, 2, 1]).championId).toBe('b');
});

test('points wait for a player who left, though they never won', () => {
  const room = race(roomOf('abc', { bestOf: 3, scoring: 'points' }), [1, 2, 3]);
  expect(points(act(act(room, 'b', { kind: 'leave' }), 'b', { kind: 'join' }))).toEqual([2, 0, 1]);
});

test('opening the room takes nobody’s readiness, and no rule but the series’ own wipes it', () => {
  const room = act(race(roomOf('ab', { bestOf: 3 }), [1, 2]), 'b', { kind: 'ready', ready: true });
  const after = (settings) => {
    const [a, b] = act(room, 'a', { kind: 'configure', settings }).members;
    return [a.wins, b.ready];
  };
  expect(after({ open: true })).toEqual([1, true]);
  expect(after({ mode: 'battle', map: 'camel', headStarts: true })).toEqual([1, false]);
  expect(after({ scoring: 'points' })).toEqual([0, false]);
  expect(after({ teams: '2v2' })).toEqual([0, false]);
});

test('head starts come from races before they were turned on, and follow a guest who signs in', () => {
  const plain = race(roomOf('ab'), [1, 2], [0, -1]);
  expect(headStartsOf(plain)).toEqual([0, 0]);
  const room = act(plain, 'a', { kind: 'configure', settings: { headStarts: true } });
  const later = act(transferSeat(room, 'b', 'account'), 'c', { kind: 'join' });
  expect(headStartsOf(later)).toEqual([0, expect.closeTo(0.57, 1), 0]);
});
