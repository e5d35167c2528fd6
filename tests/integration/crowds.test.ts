import { afterAll, expect, onTestFinished, test } from 'vitest';
import { holdDatabase, startApp } from '../support/app.ts';
import { copyRun } from '../support/history.ts';
import { acknowledged, PASSWORD, playLinks } from '../support/player.ts';
import { until } from '../support/until.ts';

const settings = { METRICS_TOKEN: 'a token for the tests' };
const app = await startApp({ settings, limits: { pairingMs: 120_000 } });
afterAll(app.close);
const { prisma } = app.db;

const times = (count, make) => Promise.all(Array.from({ length: count }, make));

async function metric(node, name) {
  const headers = { authorization: `Bearer ${settings.METRICS_TOKEN}` };
  const text = await (await fetch(`${node.url}/metrics`, { headers })).text();
  return Number(new RegExp(`^raiders_${name} (.*)`, 'm').exec(text)[1]);
}

test('a crowd on two nodes, tapping twice, is paired once each', async () => {
  const other = await app.addNode();
  const players = await times(120, (_, index) => (index % 2 ? app : other).guest());
  const seek = (player) =>
    until(async () => (await player.api('PUT /api/queue')).code, 60_000, 200);
  const codes = await Promise.all(players.map((player) => times(2, () => seek(player))));
  expect(codes.filter(([first, second]) => first !== second)).toEqual([]);
  const seated = (code) => codes.filter(([first]) => first === code).length;
  expect(new Set(codes.map(([code]) => seated(code)))).toEqual(new Set([2]));
  await other.close();
});

test('a request whose caller gave up in the line is not served, and a socket goes first', async () => {
  const node = await app.addNode({ settings, limits: { pollMs: 60_000 } });
  onTestFinished(node.close);
  const player = await node.guest();
  const before = await prisma.player.count();
  const release = await holdDatabase(app.db);
  const served = times(6, () => player.api('GET /api/me'));
  await until(async () => (await metric(node, 'pool_waiting')) >= 6);

  const patience = new AbortController();
  const init = { method: 'POST', signal: patience.signal };
  const abandoned = times(5, () => fetch(`${node.url}/api/guests`, init).catch(() => 'gave up'));
  let answered = 0;
  const later = times(60, () => player.api('GET /api/daily').then(() => answered++));
  await until(async () => (await metric(node, 'requests_waiting')) === 65);
  const socket = player.rawSocket().then(() => answered);
  await until(async () => (await metric(node, 'requests_waiting')) === 66);
  patience.abort();
  await abandoned;
  // One more round trip, in which the server sees them hang up.
  await metric(node, 'requests_waiting');
  release();

  await Promise.all([served, later]);
  expect(await socket).toBeLessThan(30);
  expect(await prisma.player.count()).toBe(before);
});

test('a strained node tells newcomers to wait, and serves those who are playing', async () => {
  const limits = { strainedWaitMs: 0, playersAlwaysAdmitted: 1, pollMs: 500 };
  const node = await app.addNode({
    settings,
    limits: { ...limits, logEntries: 1e6, messagesPerSecond: 1e3 },
  });
  onTestFinished(node.close);
  const [inside, idle, returning] = await times(3, node.guest);
  const { matchId } = await returning.api('POST /api/campaign/:level/runs', {
    params: { level: 1 },
    body: {},
  });
  const match = await inside.startLevel(1, true);
  let straining = true;
  const strain = (async () => {
    while (straining) {
      match.play({ kind: 'pause' });
      match.play({ kind: 'resume' });
      await acknowledged(match);
    }
  })();
  await until(() => metric(node, 'full'));

  const refusal = await node.visitor().fetch('/api/guests', { method: 'POST' });
  expect([refusal.status, await refusal.json()]).toMatchObject([503, { error: 'busy' }]);
  await until(() => idle.connection.state.turnedAway?.code === 'busy');
  const resumed = await returning.follow(matchId);
  playLinks(resumed, 1);
  await acknowledged(resumed);
  await inside.api('POST /api/rooms', { body: {} });

  const newcomer = node.guest();
  straining = false;
  await strain;
  for (const player of [inside, returning]) player.close();
  expect((await newcomer).me.guest).toBe(true);
});

test('a long history passes whole to an account, and goes whole with it', async () => {
  const [guest, account] = [await app.guest(), await app.account()];
  const { runId, score } = await guest.clearLevel(1);
  await copyRun(app.db, runId, 129);
  const best = score.total + 1;
  await prisma.rankedRun.updateMany({
    where: { runId: `${runId}-100`, board: 'level-1' },
    data: { score: best },
  });
  const ranked = await prisma.rankedRun.count({ where: { playerId: guest.me.id } });
  await guest.signIn(account.me.name);

  const where = { playerId: account.me.id };
  expect([await prisma.run.count({ where }), await prisma.rankedRun.count({ where })]).toEqual([
    130,
    ranked,
  ]);
  const board = () =>
    app.visitor().api('GET /api/leaderboards/:board', { params: { board: 'level-1' }, query: {} });
  expect((await board()).entries).toMatchObject([{ player: account.me, score: best }]);

  await guest.api('DELETE /api/me', { body: { password: PASSWORD } });
  expect(await prisma.run.count({ where: { id: { startsWith: runId } } })).toBe(0);
  expect(await board()).toMatchObject({ entries: [], total: 0 });
});
