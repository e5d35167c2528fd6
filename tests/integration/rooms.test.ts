import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { acknowledged, PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { openRoom, readyUp, startRace } from '../support/race.ts';
import { until } from '../support/until.ts';

const app = await startApp();
afterAll(app.close);

const guests = (count) => Promise.all(Array.from({ length: count }, app.guest));
const placesOf = async (matches) =>
  (await Promise.all(matches.map(resultOf))).map(({ place }) => place);
const refusalOf = (room, action) => room.act(action) && until(() => room.refusals.shift());
const passAllowance = () => app.clock.advance(app.limits.lagAllowanceMs + 1);

async function win(matches, seat) {
  playLinks(matches[seat]);
  await acknowledged(matches[seat]);
  passAllowance();
  return placesOf(matches);
}

test('two guests race on one board, and a fresh node has the result', async () => {
  const players = await guests(2);
  const { code, matches } = await startRace(players);
  expect(matches[0].run.game.board).toEqual(matches[1].run.game.board);
  playLinks(matches[0], 5);
  await until(() => matches[1].state.progress[0].links === 5);
  expect(await win(matches, 1)).toEqual([2, 1]);

  const later = players[0].newTab((await app.addNode()).url);
  const { view } = await later.watchRoom(code);
  expect(view).toMatchObject({ phase: 'waiting', championId: players[1].me.id });
  expect(await resultOf(await later.follow(view.matchId))).toMatchObject({
    outcome: 'unfinished',
    place: 2,
    links: 5,
  });
});

test('of those who join together for the last seat, one gets it and the rest watch', async () => {
  const [host, ...others] = await guests(5);
  const { code, rooms } = await openRoom([host], { seats: 2 });
  const joined = await Promise.all(others.map((player) => player.joinRoom(code)));
  expect(joined.flatMap(({ refusals }) => refusals)).toEqual(Array(3).fill('room-full'));
  await until(() => rooms[0].view.spectators === 3);
  expect(rooms[0].view.members).toHaveLength(2);
});

test('a double ready starts one race, and does not count toward the next', async () => {
  const players = await guests(2);
  const { rooms } = await openRoom(players);
  for (const room of [...rooms, ...rooms]) room.act({ kind: 'ready', ready: true });
  for (const room of rooms)
    expect(await refusalOf(room, { kind: 'remove', member: 'nobody' })).toMatch(
      /race-running|not-/,
    );
  await until(() => rooms[0].view.phase === 'racing');
  expect(rooms[0].view.members.map(({ ready }) => ready)).toEqual([false, false]);
  expect(await app.db.prisma.run.count({ where: { playerId: players[0].me.id } })).toBe(1);
});

test('racers who finish together, on two nodes, get one result', async () => {
  const [a, b] = await guests(2);
  const { rooms, matches } = await startRace([a, b.newTab((await app.addNode()).url)], {
    bestOf: 3,
  });
  matches.forEach((match) => playLinks(match));
  const places = await placesOf(matches);
  expect(places).toContain(1);
  expect(matches[0].state.view.seats).toEqual(
    matches[1].state.view.seats.map((seat) => expect.objectContaining({ result: seat.result })),
  );
  await until(() => rooms[0].view.phase === 'waiting');
  const alone = places[0] !== places[1];
  expect(rooms[0].view.members.map(({ wins }) => wins)).toEqual(
    places.map((place) => Number(alone && place === 1)),
  );
});

test('a best of three goes to whoever wins twice, and then starts afresh', async () => {
  const players = await guests(2);
  const { rooms } = await openRoom(players, { bestOf: 3 });
  for (const winner of [0, 1, 1]) {
    expect(rooms[0].view.championId).toBeNull();
    const matchId = await readyUp(rooms);
    const matches = await Promise.all(players.map((player) => player.follow(matchId)));
    await win(matches, winner);
    await until(() => rooms[0].view.phase === 'waiting');
  }
  expect(rooms[0].view).toMatchObject({
    round: 3,
    championId: players[1].me.id,
    members: [{ wins: 1 }, { wins: 2 }],
  });
  await readyUp(rooms);
  expect(rooms[0].view).toMatchObject({
    round: 1,
    championId: null,
    members: [{ wins: 0 }, { wins: 0 }],
  });
});

test('six race while a seventh watches, and the rest get 30 s after the first clear', async () => {
  const [seventh, ...six] = await guests(7);
  const { code, matchId, matches } = await startRace(six);
  expect((await seventh.joinRoom(code)).refusals).toEqual(['room-full']);
  const watching = await seventh.follow(matchId);
  playLinks(matches[5]);
  await acknowledged(matches[5]);
  app.clock.advance(10_000);
  matches.slice(0, 5).forEach((match, seat) => playLinks(match, seat + 1));
  await Promise.all(matches.map(acknowledged));
  expect(watching.state.view.settled).toBe(false);
  app.clock.advance(22_000);
  expect(await placesOf(matches)).toEqual([6, 5, 4, 3, 2, 1]);
});

test('a latecomer watches this round and races the next', async () => {
  const [late, ...players] = await guests(3);
  const { code, rooms, matches, matchId } = await startRace(players);
  const room = await late.joinRoom(code);
  expect((await late.follow(matchId)).state.view.seat).toBeNull();
  await win(matches, 0);
  expect((await late.follow(await readyUp([...rooms, room]))).state.view.seat).toBe(2);
});

describe('the host', () => {
  test('alone picks the rules, which asks everyone again', async () => {
    const players = await guests(2);
    const { rooms } = await openRoom(players);
    const configure = {
      kind: 'configure',
      settings: { size: 'large', shift: 'down', props: true },
    };
    rooms[1].act({ kind: 'ready', ready: true });
    expect(await refusalOf(rooms[1], configure)).toBe('not-host');
    rooms[0].act(configure);
    await until(() => rooms[1].view.settings.props);
    expect(rooms[1].view.members[1].ready).toBe(false);
    const { view } = (await players[1].follow(await readyUp(rooms))).state;
    expect(view).toMatchObject({
      rows: 10,
      cols: 14,
      rules: { shifts: ['down'], props: { shuffle: 1 } },
    });
  });

  test('removes a player, who cannot come back', async () => {
    const players = await guests(2);
    const { rooms } = await openRoom(players);
    rooms[0].act({ kind: 'remove', member: players[1].me.id });
    await until(() => rooms[1].view.members.length === 1);
    expect(await refusalOf(rooms[1], { kind: 'join' })).toBe('not-welcome');
  });

  test('hands over on leaving, and the last to leave closes the room', async () => {
    const players = await guests(2);
    const { rooms } = await openRoom(players);
    rooms[0].act({ kind: 'leave' });
    await until(() => rooms[1].view.hostId === players[1].me.id);
    rooms[1].act({ kind: 'leave' });
    await until(() => rooms[0].view.phase === 'closed');
    expect(await refusalOf(rooms[0], { kind: 'join' })).toBe('room-closed');
  });

  test('is shown as away after vanishing, and replaced a while later', async () => {
    const players = await guests(2);
    const { rooms } = await openRoom(players);
    await until(() => rooms[1].view.members.every(({ tabs }) => tabs === 1));
    players[0].close();
    await until(() => rooms[1].view.members[0].tabs === 0);
    app.clock.advance(app.limits.awaySeatMs);
    await until(() => rooms[1].view.members.length === 1);
    expect(rooms[1].view.hostId).toBe(players[1].me.id);
  });
});

test('an absent host is replaced, however busy the others are', async () => {
  const players = await guests(2);
  const { rooms } = await openRoom(players);
  await until(() => rooms[1].view.members.every(({ tabs }) => tabs === 1));
  players[0].close();
  await until(() => rooms[1].view.members[0].tabs === 0);
  for (const ready of [true, false, true]) {
    app.clock.advance(app.limits.awaySeatMs / 3);
    rooms[1].act({ kind: 'ready', ready });
    await until(() => rooms[1].view.members.at(-1).ready === ready);
  }
  await until(() => rooms[1].view.hostId === players[1].me.id);
});

test('wins belong to the series, and its champion stays on show after leaving', async () => {
  const players = await guests(2);
  const { rooms } = await openRoom(players, { bestOf: 3 });
  const [winner, loser] = rooms;
  for (const wins of [1, 2]) {
    const matchId = await readyUp(rooms);
    const matches = await Promise.all(players.map((player) => player.follow(matchId)));
    playLinks(matches[0]);
    // Before the race is even settled.
    winner.act({ kind: 'leave' });
    await acknowledged(matches[0]);
    passAllowance();
    await until(() => loser.view.departed?.[0].wins === wins);
    expect(loser.view.championId).toBe(wins === 2 ? players[0].me.id : null);
    expect(loser.view.departed[0].racer.player).toEqual(players[0].me);
    winner.act({ kind: 'join' });
    await until(() => winner.view.members[1]?.wins === wins);
  }
});

describe('no race starts for a ready player', () => {
  async function readyHost() {
    const players = await guests(2);
    const { rooms } = await openRoom(players);
    rooms[0].act({ kind: 'ready', ready: true });
    await until(() => rooms[1].view.members[0].ready && rooms[1].view.members[0].tabs === 1);
    return { host: players[0], rooms };
  }

  test('who has gone', async () => {
    const { host, rooms } = await readyHost();
    host.close();
    await until(() => rooms[1].view.members[0].tabs === 0);
    rooms[1].act({ kind: 'ready', ready: true });
    await until(() => rooms[1].view.members[1].ready || rooms[1].view.matchId);
    expect(rooms[1].view.matchId).toBeNull();
  });

  test('who has begun another since, until they give that up', async () => {
    const { host, rooms } = await readyHost();
    await host.api('POST /api/rooms', { body: { bot: 'beginner' } });
    rooms[1].act({ kind: 'ready', ready: true });
    await until(() => !rooms[1].view.members[0].ready);
    const { games } = await host.api('GET /api/me/games');
    expect([rooms[1].view.matchId, games]).toMatchObject([null, [{ seats: 2, paused: false }]]);

    await host.api('POST /api/matches/:id/resignation', { params: { id: games[0].matchId } });
    expect(await host.api('GET /api/me/games')).toEqual({ games: [] });
    rooms[0].act({ kind: 'ready', ready: true });
    await until(() => rooms[1].view.phase === 'racing');
  });
});

test('a guest who signs in keeps their seat and their race, and a deleted player leaves', async () => {
  const account = await app.account();
  const players = await guests(2);
  const { rooms, matchId, matches } = await startRace(players, { bestOf: 3 });
  await players[0].signIn(account.me.name);
  await until(() => matches[1].state.view.seats[0].racer.player.id === account.me.id);
  await win([await players[0].follow(matchId), matches[1]], 0);
  await until(() => rooms[1].view.phase === 'waiting');
  expect(rooms[1].view.members[0]).toMatchObject({ racer: { player: account.me }, wins: 1 });

  await account.api('DELETE /api/me', { body: { password: PASSWORD } });
  await until(() => rooms[1].view.members.length === 1);
});

test('the seat of a guest who signs in and stays away is freed like any other', async () => {
  const players = await guests(2);
  const { rooms } = await openRoom(players);
  rooms[0].close();
  await until(() => String(rooms[1].view.members.map(({ tabs }) => tabs)) === '0,1');
  await players[0].signIn((await app.account()).me.name);
  app.clock.advance(app.limits.awaySeatMs);
  await until(() => rooms[1].view.members.length === 1);
});

test('a race starts when the only player who was not ready is deleted', async () => {
  const players = [...(await guests(2)), await app.account()];
  const { rooms } = await openRoom(players);
  for (const room of rooms.slice(0, 2)) room.act({ kind: 'ready', ready: true });
  await until(() => rooms[0].view.members.filter(({ ready }) => ready).length === 2);
  await players[2].api('DELETE /api/me', { body: { password: PASSWORD } });
  await until(() => rooms[0].view.phase === 'racing');
});

test('bots of one pace are told apart, in the room and in its race', async () => {
  const [host] = await guests(1);
  const { rooms } = await openRoom([host]);
  for (const pace of ['expert', 'beginner', 'expert']) rooms[0].act({ kind: 'add-bot', pace });
  const { seats } = (await host.follow(await readyUp(rooms))).state.view;
  for (const list of [seats, rooms[0].view.members])
    expect(list.map(({ racer }) => racer.number)).toEqual([undefined, 1, undefined, 2]);
});

test('a second tab is the same player, and hears emotes', async () => {
  const [player] = await guests(1);
  const { code, rooms } = await openRoom([player]);
  const raw = await player.rawSocket();
  raw.send({ type: 'follow', topic: `room:${code}` });
  raw.send({ type: 'act', topic: `room:${code}`, action: { kind: 'join' } });
  await until(() => rooms[0].view.members[0].tabs === 2);
  expect(rooms[0].view.members).toHaveLength(1);
  rooms[0].act({ kind: 'emote', emote: 'hello' });
  expect(await raw.next('emote')).toMatchObject({ member: player.me.id, emote: 'hello' });
});

test('an unknown room says so', async () => {
  expect((await (await app.guest()).watchRoom('AAAAA')).refusals).toEqual(['room-unknown']);
});

describe('endings', () => {
  test.each([
    ['resigning', (_, match) => match.play({ kind: 'resign' })],
    ['starting a level', (player) => player.startLevel(1)],
    [
      'starting another race',
      (player) => player.api('POST /api/rooms', { body: { bot: 'beginner' } }),
    ],
  ])('%s loses, even from ahead', async (_, giveUp) => {
    const players = await guests(2);
    const { matches } = await startRace(players);
    playLinks(matches[0], 3);
    await acknowledged(matches[0]);
    await giveUp(players[0], matches[0]);
    expect(await placesOf(matches)).toEqual([2, 1]);
  });

  test('a dropped player is ranked by their links', async () => {
    const players = await guests(2);
    const { matches } = await startRace(players);
    matches.forEach((match, seat) => playLinks(match, 3 - seat));
    await Promise.all(matches.map(acknowledged));
    players[0].close();
    app.clock.advance(matches[1].state.view.rules.timeLimitMs + 2000);
    expect(await resultOf(matches[1])).toMatchObject({ outcome: 'timeout', place: 2 });
  });

  test('a race in which nobody moved is void', async () => {
    const { matches } = await startRace(await guests(2));
    app.clock.advance(matches[0].state.view.rules.timeLimitMs + 2000);
    expect(await placesOf(matches)).toEqual([null, null]);
  });
});

describe('a bot', () => {
  async function raceBot() {
    const player = await app.guest();
    const { code } = await player.api('POST /api/rooms', { body: { bot: 'expert' } });
    return player.follow((await player.watchRoom(code)).view.matchId);
  }

  test('is labelled, moves only as time passes, and wins if left to', async () => {
    const match = await raceBot();
    expect(match.state.view.seats[1].racer).toEqual({ kind: 'bot', pace: 'expert' });
    const spectator = await (await app.guest()).follow(match.state.view.id);
    expect(spectator.state.runs[1].game.at).toBeLessThanOrEqual(spectator.state.view.elapsed);
    app.clock.advance(15_000);
    await until(() => match.state.progress[1].links > 0);
    expect(match.state.progress[1].pairsLeft).toBeGreaterThan(0);
    app.clock.advance(200_000);
    expect(await resultOf(match)).toMatchObject({ place: 2, reward: {} });
  });

  test('stops where it was beaten', async () => {
    const match = await raceBot();
    playLinks(match);
    const { place, timeMs } = await resultOf(match);
    expect(place).toBe(1);
    expect(match.state.view.seats[1].log.filter(({ at }) => at > timeMs)).toEqual([]);
  });
});
