import { seededRandom } from '@raiders/engine';
import { ENDPOINTS } from '@raiders/protocol';
import { moderateIn } from '@raiders/server/commands/moderation';
import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { playScript } from '../support/imitators.ts';
import { playAtItsPace } from '../support/paced.ts';
import { playLinks, resultOf } from '../support/player.ts';

const app = await startApp({ limits: { messageBurst: 1e6 } });
afterAll(app.close);

const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const keeper = await app.account('Keeper');
await moderateIn(app.db, ['admin', 'keeper']);

const act = (body, by = keeper) => by.api('POST /api/admin/acts', { body });
const report = (player, body) => player.api('POST /api/reports', { body });
const casesOf = async ({ me }, search) =>
  (await keeper.api('GET /api/admin/cases', { query: { search } })).cases.filter(
    ({ player }) => player.id === me.id,
  );
const rowOf = async (player, board, query = {}) =>
  (await player.api('GET /api/leaderboards/:board', { params: { board }, query })).me;

describe('everybody but a moderator is refused', async () => {
  const [victim, former] = [await app.account(), await app.account('Former')];
  const { runId } = await victim.clearLevel(1);
  await moderateIn(app.db, ['admin', 'Former']);
  await moderateIn(app.db, ['unadmin', 'Former']);
  const callers = [
    [app.visitor(), 'no-session'],
    [await app.guest(), 'not-moderator'],
    [victim, 'not-moderator'],
    [former, 'not-moderator'],
  ];

  const routes = Object.keys(ENDPOINTS).filter((name) => name.includes('/api/admin/'));
  test.each(routes.filter((name) => name.startsWith('GET')))('%s', async (name) => {
    for (const [caller, code] of callers) await refused(caller.api(name, { query: {} }), code);
    await keeper.api(name, { query: {} });
  });

  test.each(['rename', 'ban', 'unban', 'recover', 'dismiss', 'strike', 'release'])(
    'to %s',
    async (kind) => {
      const body = { kind, playerId: victim.me.id, runId, name: 'Renamed' };
      for (const [caller, code] of callers) await refused(act(body, caller), code);
      expect(await app.db.prisma.act.count({ where: { playerId: victim.me.id } })).toBe(0);
    },
  );

  test('and there is no other route, nor a way to make a moderator', async () => {
    expect(routes.filter((name) => !name.startsWith('GET'))).toEqual(['POST /api/admin/acts']);
    await refused(act({ kind: 'admin', playerId: victim.me.id }), 'malformed');
    for (const kind of ['ban', 'recover'])
      await refused(act({ kind, playerId: keeper.me.id }), 'is-moderator');
  });
});

test('a reported name is renamed, banned and recovered, and each act is logged', async () => {
  const rude = await app.account('Rude One');
  await rude.clearLevel(1);
  const [reporter, other] = [await app.guest(), await app.account()];
  for (const player of [reporter, reporter, other]) await report(player, { name: 'rude ONE' });
  await refused(report(rude, { name: 'Rude One' }), 'yourself');
  expect(await casesOf(rude)).toMatchObject([{ reports: 2, run: null }]);

  const playerId = rude.me.id;
  await refused(act({ kind: 'rename', playerId, name: 'keeper' }), 'name-taken');
  await act({ kind: 'rename', playerId, name: 'Polite One' });
  expect(await casesOf(rude)).toEqual([]);

  await act({ kind: 'ban', playerId });
  await refused(rude.api('GET /api/me'), 'no-session');
  expect(await casesOf(rude, 'polite one')).toMatchObject([{ player: { banned: true } }]);
  await act({ kind: 'unban', playerId });
  const { recoveryCode } = await act({ kind: 'recover', playerId });
  await rude.api('POST /api/recoveries', {
    body: { name: 'Polite One', password: 'a new password', recoveryCode },
  });
  expect((await rowOf(rude, 'level-1', { by: 'time' })).listed).toBe(true);

  const { acts } = await keeper.api('GET /api/admin/acts', { query: {} });
  expect(acts.slice(0, 4).reverse()).toMatchObject(
    ['rename', 'ban', 'unban', 'recover'].map((kind) => ({
      kind,
      by: 'Keeper',
      player: { id: playerId },
    })),
  );
  expect(acts[3].note).toBe('Rude One → Polite One');
  expect(acts.at(-1)).toMatchObject({ kind: 'admin', by: null, player: keeper.me });
  expect(JSON.stringify(acts)).not.toContain(recoveryCode);
});

test('a reported run is struck from both of its boards, and reports have a daily limit', async () => {
  const [player, reporter] = [await app.account(), await app.guest()];
  const runIds = [];
  for (let run = 0; run <= app.limits.reportsPerDay; run++)
    runIds.push((await player.clearLevel(1)).runId);
  const last = runIds.pop();
  for (const runId of runIds) await report(reporter, { runId });
  await refused(report(reporter, { runId: last }), 'too-many-reports');
  await refused(report(reporter, { runId: 'nothing' }), 'not-found');
  expect(await casesOf(player)).toHaveLength(runIds.length);

  for (const runId of runIds) await act({ kind: 'strike', runId });
  expect(await casesOf(player)).toEqual([]);
  expect(await casesOf(player, `http://game/replay/${runIds[0]}/race`)).toMatchObject([
    { run: { state: 'struck' } },
  ]);
  for (const by of ['score', 'time'])
    expect((await rowOf(player, 'level-1', { by })).entry.runId).toBe(last);
  app.clock.advance(86_400_000);
  await report(reporter, { runId: last });
});

describe('machines', async () => {
  const strict = await app.addNode({ limits: { minMsPerLink: 250, messageBurst: 1e6 } });
  const random = seededRandom(1);
  const script = (game) => playScript(game, { takes: 'first', jitter: 0.1, delayMs: 2000 }, random);
  async function play(player, route, write) {
    const match = await player.follow((await player.api(route)).matchId);
    return playAtItsPace(app.clock, player, match, write(match.run.game));
  }

  test('are held off the boards and told so, until a moderator releases them', async () => {
    const player = await strict.account();
    const { runId, reward } = await play(player, 'POST /api/daily/runs', script);
    expect(reward).toEqual({ unranked: 'pace', held: true });
    expect([await rowOf(player, 'daily'), await rowOf(player, 'daily', { by: 'time' })]).toEqual([
      null,
      null,
    ]);
    expect(await casesOf(player)).toMatchObject([
      { run: { state: 'held', signals: ['even', 'flat', 'scanning'] } },
    ]);

    await act({ kind: 'release', runId });
    expect((await rowOf(player, 'daily', { by: 'time' })).entry.runId).toBe(runId);
    expect((await player.api('GET /api/daily')).ranked.result.reward).toEqual({});
    expect(await casesOf(player)).toEqual([]);
  });

  test('with one signal are ranked, and queued', async () => {
    const player = await strict.account();
    // In bursts, a script's timing says nothing, and only its order is left.
    const match = await player.follow((await player.api('POST /api/daily/runs')).matchId);
    app.clock.advance(60_000);
    playLinks(match);
    expect((await resultOf(match)).reward).toEqual({});
    expect((await rowOf(player, 'daily')).listed).toBe(true);
    expect(await casesOf(player)).toMatchObject([
      { run: { state: 'queued', signals: ['scanning'] } },
    ]);
  });

  test('hold every sprint average that they are part of, and a strike ends those', async () => {
    const player = await strict.account();
    const { runId } = await play(player, 'POST /api/sprint/runs', script);
    const lenient = player.newTab(app.url);
    for (let run = 0; run < 4; run++) {
      const match = await lenient.follow((await lenient.api('POST /api/sprint/runs')).matchId);
      app.clock.advance(60_000);
      playLinks(match);
      await resultOf(match);
    }
    expect(await rowOf(player, 'sprint')).toBeNull();
    await act({ kind: 'release', runId });
    expect((await rowOf(player, 'sprint')).listed).toBe(true);
    await act({ kind: 'strike', runId });
    expect([
      await rowOf(player, 'sprint'),
      await rowOf(player, 'sprint', { period: 'week' }),
    ]).toEqual([null, null]);
  });

  test('are not looked for with MIN_MS_PER_LINK=0', async () => {
    await strict.close();
    const player = await app.account();
    expect((await play(player, 'POST /api/daily/runs', script)).reward).toEqual({});
    expect(await casesOf(player)).toEqual([]);
  });
});

test("a guest's nickname is checked, reported and changed, and they stay a guest", async () => {
  const guest = await app.guest();
  const choose = (nickname) => guest.api('PUT /api/me/nickname', { body: { nickname } });
  await refused(choose('Admin 2'), 'name-unfit');
  const { id: playerId } = await choose('Sly');
  await report(keeper, { playerId });
  expect(await casesOf(guest)).toMatchObject([{ player: { name: 'Sly' }, reports: 1 }]);
  await act({ kind: 'rename', playerId, name: 'Shy' });
  expect(await guest.api('GET /api/me')).toMatchObject({ name: 'Shy', guest: true });
});

test('an unfit name is refused, unless the filter is off', async () => {
  await refused(app.account('傻逼'), 'name-unfit');
  await refused(app.account('管理员'), 'name-unfit');

  await (await app.addNode({ settings: { NAME_FILTER: 'off' } })).account('管理员');
  expect((await app.visitor().signIn('管理员')).me.name).toBe('管理员');
});
