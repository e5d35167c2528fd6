import { afterAll, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { hostParty, joinParty, watchParty } from '../support/party.ts';
import { acknowledged, PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { until } from '../support/until.ts';

const app = await startApp({ limits: { partyPlayers: 6, partiesPerHostPerDay: 3 } });
afterAll(app.close);

const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const reach = (one, phase) => until(() => one.view.phase === phase);
const names = (rows) => rows.map(({ nickname }) => nickname);

async function gather(nicknames, settings) {
  const host = await hostParty(await app.guest(), { difficulty: 'easy', ...settings });
  const guests = [];
  for (const name of nicknames) guests.push(await joinParty(await app.guest(), host.code, name));
  return { host, guests };
}

/** Each makes this many links in turn, and then the round's time runs out. */
async function playRound({ host, guests }, round, links) {
  const boards = await Promise.all(guests.map((guest) => guest.board(round)));
  for (const [index, board] of boards.entries()) {
    await until(() => board.elapsed() > 30 * (index + 1));
    playLinks(board, links[index]);
    await acknowledged(board);
  }
  await until(
    () => host.view.race?.links === boards.reduce((sum, { run }) => sum + run.game.links, 0),
  );
  const during = { screen: host.view, phones: guests.map(({ view }) => view), boards };
  app.clock.advance(92_000);
  await until(() => [host, ...guests].every(({ view }) => view.phase !== 'round'));
  return during;
}

test('a party runs from its lobby to a podium, which stays for a week', async () => {
  const party = await gather(['Ana', 'Bo', '小慈', 'Dev'], { rounds: 2 });
  const { host, guests } = party;
  await Promise.all([host.steer({ kind: 'start' }), host.steer({ kind: 'start' })]);

  const { screen, phones, boards } = await playRound(party, 1, [Infinity, 5, 3, 1]);
  expect(new Set(boards.map(({ run }) => String(run.game.opening.cells))).size).toBe(1);
  expect([screen.round, names(screen.leaders), names(screen.race.finishers)]).toEqual([
    1,
    ['Ana', 'Bo', '小慈'],
    ['Ana'],
  ]);
  expect(phones[3]).toMatchObject({
    leaders: [],
    me: { standing: { place: 4, gained: 100 }, ahead: { nickname: '小慈' } },
  });
  expect(phones[3].roster).toBeUndefined();
  expect(guests.map(({ view }) => view.me.standing.score)).toEqual([2600, 500, 300, 100]);

  // With no host, the next round comes by itself.
  app.clock.advance(app.limits.partyBreakMs);
  await playRound(party, 2, [1, 0, 0, Infinity]);
  expect(host.view).toMatchObject({
    phase: 'podium',
    leaders: [
      { nickname: 'Ana', place: 1, score: 2700 },
      { nickname: 'Dev', place: 1, score: 2700 },
      { nickname: 'Bo', place: 3 },
    ],
    climber: { nickname: 'Dev', climbed: 3 },
  });
  expect(JSON.stringify({ ...host.view, roster: null })).not.toContain('小慈');
  expect(host.view.roster.map(({ points }) => points)).toEqual([2700, 500, 300, 2700]);

  const visitor = app.visitor();
  const results = () =>
    visitor.api('GET /api/parties/:code', { params: { code: host.code.toLowerCase() } });
  app.clock.advance(app.limits.partyKeptMs - 60_000);
  const { winners } = await results();
  expect(names(winners)).toEqual(['Ana', 'Dev']);
  const { match } = await visitor.api('GET /api/replays/:id', { params: { id: winners[1].runId } });
  expect(match.seats[0]).toMatchObject({
    racer: { player: { name: 'Dev' } },
    result: { score: { total: 1600 }, reward: { bonus: 1000 } },
  });
  expect(JSON.stringify(match)).not.toContain(guests[3].player.me.id);
  app.clock.advance(60_000);
  await until(() =>
    results().then(
      () => false,
      ({ code }) => code === 'party-unknown',
    ),
  );
});

test('the door takes each nickname once, filters it, and shuts when full or locked', async () => {
  const { host, guests } = await gather(['İrem']);
  const newcomer = await watchParty(await app.guest(), host.code);
  await refused(newcomer.join(' irem'), 'name-taken');
  await refused(newcomer.join('管理员'), 'name-unfit');
  await refused(newcomer.join(''), 'name-length');
  await host.steer({ kind: 'configure', settings: { locked: true } });
  await refused(newcomer.join('Noor'), 'party-locked');
  await guests[0].join('İrem');

  await host.steer({ kind: 'configure', settings: { locked: false } });
  const rush = await Promise.all(
    Array.from({ length: 8 }, async () => watchParty(await app.guest(), host.code)),
  );
  const answers = await Promise.allSettled(rush.map((one, i) => one.join(`Rush ${i}`)));
  expect(answers.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(3).fill('party-full'));
  await until(() => host.view.players === 6);
  expect(host.view.roster[0].nickname).toBe('İrem');

  await host.steer({ kind: 'configure', settings: { generatedNames: true } });
  await until(() => host.view.settings.generatedNames);
  expect(new Set(names(host.view.roster).filter((name) => !/Rush|İrem/.test(name))).size).toBe(6);
});

test.each([
  { kind: 'start' },
  { kind: 'next' },
  { kind: 'end' },
  { kind: 'again' },
  { kind: 'add-bots' },
  { kind: 'remove', member: 'anybody' },
  { kind: 'configure', settings: { locked: true } },
])('only the host may $kind', async (action) => {
  const { guests } = await gather(['Ana']);
  await refused(guests[0].steer(action), 'not-host');
});

test('a latecomer plays the next round, a removed player none, and a round ends when all are done', async () => {
  const { host, guests } = await gather(['Ana', 'Pest']);
  await host.steer({ kind: 'start' });
  const board = await guests[0].board(1);
  const late = await joinParty(await app.guest(), host.code, 'Late');
  expect((await until(() => late.view.me)).matchId).toBeNull();
  const rival = await late.player.rawSocket();
  rival.send({ type: 'follow', topic: `match:${board.state.view.id}` });
  expect((await rival.next('match')).match.board).toBeNull();

  await host.steer({ kind: 'remove', member: (await until(() => guests[1].view.me)).id });
  await until(() => guests[1].view.me.removed);
  await refused(guests[1].join('Pest again'), 'not-welcome');
  playLinks(board);
  await reach(host, 'break');
  await host.steer({ kind: 'next' });
  await late.board(2);
  expect([host.view.players, guests[1].view.me.matchId]).toEqual([2, null]);
});

test('a host alone plays with bots, ends early, and goes again with the same crowd', async () => {
  const { host } = await gather([]);
  await refused(host.steer({ kind: 'start' }), 'party-empty');
  await host.steer({ kind: 'add-bots' });
  await host.steer({ kind: 'start' });
  app.clock.advance(15_000);
  await until(() => host.view.race?.links > 0);
  await host.steer({ kind: 'end' });
  await reach(host, 'podium');
  expect(host.view.leaders[0]).toMatchObject({
    bot: true,
    score: expect.toSatisfy((points) => points > 0),
  });
  await refused(host.join('Too late'), 'party-over');

  const again = await Promise.all([1, 2].map(() => host.steer({ kind: 'again' })));
  const next = await watchParty(host.player, again[0].code);
  expect([again[1].code, next.view.phase, next.view.roster]).toEqual([
    next.code,
    'lobby',
    host.view.roster.map((bot) => ({ ...bot, points: 0 })),
  ]);
  expect((await watchParty(await app.guest(), host.code)).view).toMatchObject({
    phase: 'podium',
    next: next.code,
  });
  await refused(hostParty(host.player), 'too-fast');
});

test('a round resigns no other game, and a seat follows its player to an account', async () => {
  const { host, guests } = await gather(['Ana', 'Bo']);
  const { player } = guests[0];
  await player.api('POST /api/rooms', { body: { bot: 'beginner' } });
  await host.steer({ kind: 'start' });
  const matchId = (await guests[0].board(1)).state.view.id;
  expect((await player.api('GET /api/me/games')).games).toHaveLength(2);

  await player.signIn((await app.account()).me.name);
  const board = await player.follow(matchId);
  playLinks(board);
  await resultOf(board);
  await host.steer({ kind: 'end' });
  expect((await player.api('GET /api/me/export')).partiesJoined).toMatchObject([
    { nickname: 'Ana', points: 2600 },
  ]);
  await player.api('DELETE /api/me', { body: { password: PASSWORD } });
  await until(() => host.view.players === 1);
  expect(JSON.stringify(host.view)).not.toContain('Ana');
});

test('a nickname is corrected in the lobby, and a player who is removed without a bar comes back', async () => {
  const {
    host,
    guests: [maria],
  } = await gather(['Mraia', 'Noor']);
  await refused(maria.join('noor'), 'name-taken');
  await maria.join('Maria');
  await until(() => host.view.roster[0]?.nickname === 'Maria');
  await host.steer({ kind: 'remove', member: host.view.roster[0].id, mayReturn: true });
  await maria.join('María');
  await host.steer({ kind: 'start' });
  await maria.join('Too late to change');
  expect(names((await watchParty(host.player, host.code)).view.roster)).toEqual(['Noor', 'María']);
});

test('the host hands a place back, with its points and its board, even behind a locked door', async () => {
  const party = await gather(['Noor', 'Bo'], { rounds: 2 });
  const { host, guests } = party;
  await host.steer({ kind: 'start' });
  await playRound(party, 1, [4, 1]);
  await host.steer({ kind: 'next' });
  const board = await guests[0].board(2);
  playLinks(board, 2);
  await acknowledged(board);

  const again = await watchParty(await app.guest(), host.code);
  await refused(again.join('Noor'), 'name-taken');
  await host.steer({ kind: 'configure', settings: { locked: true } });
  await host.steer({ kind: 'hand-back', member: guests[0].view.me.id });
  await again.join('noor');
  const resumed = await again.board(2);
  playLinks(resumed, 1);
  await acknowledged(resumed);
  await host.steer({ kind: 'end' });
  await reach(again, 'podium');
  expect(again.view).toMatchObject({
    players: 2,
    hasVacancy: false,
    me: { nickname: 'Noor', standing: { score: 700 } },
  });
  await until(() => guests[0].view.me === null);
});

test('a round does not wait for a player who has left, but for a short grace', async () => {
  const { host, guests } = await gather(['Ana', 'Gone'], { rounds: 1 });
  guests[1].player.close();
  await host.steer({ kind: 'start' });
  playLinks(await guests[0].board(1));
  await until(() => host.view.race?.finished === 1);
  const { leftMs } = host.view;
  await until(() => host.view.leftMs < leftMs - 300);
  app.clock.advance(app.limits.partyGraceMs);
  await reach(host, 'podium');
});

test('ending a round leaves its replay, and everybody who shares a medal is on the podium', async () => {
  for (const nicknames of [
    ['Ana', 'Bo'],
    ['Ana', 'Bo', 'Cy', 'Di'],
  ]) {
    const { host, guests } = await gather(nicknames);
    await host.steer({ kind: 'start' });
    for (const [index, guest] of guests.entries()) {
      const board = await guest.board(1);
      playLinks(board, guests.length === 2 ? 2 - index : 2);
      await acknowledged(board);
    }
    await host.steer({ kind: 'end' });
    await reach(host, 'podium');
    expect(names(host.view.leaders)).toEqual(nicknames);
    const params = { id: host.view.winners[0].runId };
    expect(
      (await app.visitor().api('GET /api/replays/:id', { params })).match.seats[0].result.links,
    ).toBe(2);
  }
});

test('a party that is ended in its first countdown goes back to its lobby', async () => {
  const node = await app.addNode({ limits: { countdownMs: 60_000 } });
  const host = await hostParty(await node.guest());
  await host.join('Ana');
  await host.steer({ kind: 'start' });
  await host.steer({ kind: 'end' });
  expect(await host.player.api('GET /api/parties/:code', { params: host })).toMatchObject({
    phase: 'lobby',
    round: 0,
    leaders: [],
  });
  expect((await host.player.api('GET /api/me/games')).games).toEqual([]);
});

test('nothing leads from a made-up nickname to its account, and a replay waits for its round', async () => {
  const { host } = await gather(['Slow'], { generatedNames: true });
  const account = await app.account('Real Name');
  const guest = await joinParty(account, host.code, '');
  await host.steer({ kind: 'start' });
  const board = await guest.board(1);
  playLinks(board);
  const params = { id: (await resultOf(board)).runId };
  await refused(host.player.api('GET /api/replays/:id', { params }), 'round-hidden');

  await host.steer({ kind: 'end' });
  const { matchId } = await host.player.api('POST /api/replays/:id/races', { params });
  const seen = [
    await host.player.api('GET /api/replays/:id', { params }),
    (await host.player.follow(matchId)).state.view,
  ];
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`Real Name|${account.me.id}`));
  const recent = async ({ api }) =>
    (await api('GET /api/players/:name', { params: account.me })).recent;
  expect([(await recent(host.player)).length, (await recent(account)).length]).toEqual([0, 1]);
});
