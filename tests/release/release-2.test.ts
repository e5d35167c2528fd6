import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  DeviceExpedition,
  LevelMatch,
  OfflineJourney,
  Outbox,
  upgradeStorage,
} from '@raiders/client';
import { playBot, seededRandom } from '@raiders/engine';
import { listBackups } from '@raiders/server/db/data-folder';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { contentsOf, emptyDatabase, mistake, serve, succeed } from '../commands/support.ts';
import { memoryStorage } from '../support/device-storage.ts';
import { clearBoards, goOn, unlockExpedition } from '../support/expedition.ts';
import { acknowledged, playLinks, resultOf } from '../support/player.ts';
import { query, startPostgres } from '../support/postgres.ts';
import { ROOT } from '../support/storage.ts';
import { buildRelease } from './released.ts';
import { describeUpgrade, startAndFollow, withCookiesOf } from './upgrade.ts';

const old = await buildRelease('7845766');
const postgres = await startPostgres();
afterAll(() => Promise.all([old.remove(), postgres.remove()]));

describeUpgrade(old, postgres.url, async ([ada, ming, guest], played) => {
  async function sprint() {
    const match = await startAndFollow(ming, 'POST /api/sprint/runs');
    playLinks(match);
    return resultOf(match);
  }
  async function raceInTeams() {
    const settings = { teams: '2v2', headStarts: true, scoring: 'points', bestOf: 3, open: true };
    const { code, matches } = await old.startRace([ada, guest], settings);
    playLinks(matches[1], 3);
    await acknowledged(matches[1]);
    playLinks(matches[0]);
    played.codes.teams = code;
    return resultOf(matches[0]);
  }
  const results = await Promise.all([sprint(), raceInTeams()]);
  results.push(...(await clearBoards(await unlockExpedition(ada), 2, true)));
  await goOn(ada, true);
  await ada.api('POST /api/me/awards');
  await ada.api('PUT /api/me/looks', { body: { frame: 'coin' } });

  const params = await ada.api('POST /api/parties', { body: {} });
  await guest.api('POST /api/parties/:code/members', { params, body: { nickname: 'Camel' } });

  played.runIds.push(...results.map(({ runId }) => runId));
  played.pages.push('sprint', 'expedition', 'me/progress', `parties/${params.code}`);
});

test("what its client left in a browser's storage is shown as before, and reaches the server", async () => {
  const settings = await emptyDatabase();
  const before = await old.startProcess(settings);
  onTestFinished(async () => void (await before.stop('SIGKILL')));
  const player = await new old.HeadlessPlayer(before.url).signUp('Traveller');

  // Under the keys that its web app used. The outbox's text was encoded as JSON once more.
  const storage = memoryStorage();
  const cell = (key, encode = (text) => text || null, decode = (text) => text) => ({
    get value() {
      return decode(storage.get(key)) ?? '';
    },
    set value(text) {
      storage.set(key, encode(text));
    },
  });
  const shelf = (name) => cell(`offline.${name}`);
  const oldOutbox = new old.client.Outbox(player.api, cell('unsent', JSON.stringify, JSON.parse));
  const logbook = new old.client.Logbook(player.api, shelf, oldOutbox);
  logbook.belongTo(player.me);
  await Promise.all([logbook.fetchBoards(), logbook.fetchJourney()]);

  const { matchId } = await player.api('POST /api/daily/runs');
  player.outbox = oldOutbox;
  const daily = await player.follow(matchId);
  await before.stop('SIGKILL');
  player.close();
  playLinks(daily, 3);

  const OFFLINE = { isOffline: () => true, follow: () => null };
  for (const [level, links] of [
    [1, Infinity],
    [2, Infinity],
    [3, 4],
  ]) {
    const match = new old.client.LevelMatch(logbook.begin(level, true, false), logbook, OFFLINE);
    match.play({ kind: 'compass' });
    playLinks(match, links);
    match.close();
  }
  const expedition = new old.client.DeviceExpedition(shelf).goOn();
  const shown = logbook.journey();

  await serve({ ...settings, PORT: before.port, MIN_MS_PER_LINK: '0' });
  const today = withCookiesOf(player);
  onTestFinished(() => today.close());
  const outbox = new Outbox(today.api, storage);
  // Twice, as two tabs would.
  for (let tab = 0; tab < 2; tab++) upgradeStorage(storage, outbox);
  const journey = new OfflineJourney(today.api, storage, outbox);
  expect(journey.view()).toMatchObject(shown);
  expect(new DeviceExpedition(storage).view).toEqual(expedition);

  const match = new LevelMatch(shown.open.matchId, journey, OFFLINE);
  expect(match.run.game.links).toBe(4);
  playLinks(match);
  match.close();
  const promised = journey.view();
  expect([await outbox.flush(), outbox.entries]).toEqual([true, []]);
  expect(await today.api('GET /api/campaign')).toEqual({ ...promised, next: 4 });
  expect((await today.follow(matchId)).run.game.links).toBe(3);
});

test('a level that has changed keeps its old leaderboard, its bests and its unfinished games', async () => {
  const settings = await emptyDatabase();
  const before = await old.startProcess({ ...settings, MIN_MS_PER_LINK: '0' });
  onTestFinished(async () => void (await before.stop('SIGKILL')));
  const player = await new old.HeadlessPlayer(before.url).signUp('Veteran');
  const cleared = [];
  for (let level = 1; level < 9; level++) cleared.push(await player.clearLevel(level));
  const { boards } = await player.api('GET /api/campaign/boards');
  const paused = await player.startLevel(9);
  playLinks(paused, 3);
  paused.play({ kind: 'pause' });
  await acknowledged(paused);
  player.close();
  await before.stop();

  await serve({ ...settings, PORT: before.port, MIN_MS_PER_LINK: '0' });
  const today = withCookiesOf(player);
  onTestFinished(() => today.close());
  const mine = async (board) =>
    (await today.api('GET /api/leaderboards/:board', { params: { board }, query: {} })).me?.entry
      .score;
  const total = cleared.reduce((sum, { score }) => sum + score.total, 0);
  expect(await Promise.all(['campaign', 'level-2', 'level-2-v2'].map(mine))).toEqual([
    total,
    cleared[1].score.total,
    undefined,
  ]);

  const resumed = await today.follow(paused.state.view.id);
  resumed.play({ kind: 'resume' });
  playLinks(resumed);
  const ninth = await resultOf(resumed);
  expect([ninth.score.goal, ninth.reward.stars]).toEqual([undefined, 3]);
  expect([await mine('level-9'), await mine('level-9-v2')]).toEqual([ninth.score.total, undefined]);

  const second = await today.clearLevel(2);
  const best = second.score.total;
  expect(await Promise.all(['campaign', 'level-2', 'level-2-v2'].map(mine))).toEqual([
    total + ninth.score.total - cleared[1].score.total + best,
    cleared[1].score.total,
    best,
  ]);
  expect((await today.api('GET /api/campaign')).levels[1]).toMatchObject({
    stars: 3,
    bestScore: best,
    editionTimes: { 1: cleared[1].timeMs, 2: second.timeMs },
  });

  for (const upright of [false, true]) {
    const dealt = boards.find((board) => board.level === 9 && board.upright === upright);
    const { levelRules, parseBoard, startGame } = old.engine;
    const opening = startGame(levelRules(dealt, false), parseBoard(dealt.board));
    const log = old.engine.playBot(opening, 'expert', seededRandom(1));
    const { result } = await today.api('PUT /api/campaign/games/:id', {
      params: { id: crypto.randomUUID().replaceAll('-', '') },
      body: { boardId: dealt.id, entries: log.map(({ command, at }) => ({ command, at })) },
    });
    const game = old.engine.fold(opening, log);
    expect([result.score, result.reward.stars]).toEqual([
      old.engine.scoreOf(game),
      old.engine.starsOf(old.engine.findLevel(9), game),
    ]);
  }

  // A page that stayed open through the upgrade must not begin these under its own rules.
  const ahead = (await today.api('GET /api/campaign/boards')).boards;
  for (const { board, edition } of ahead.filter(({ level }) => level > 1)) {
    expect(edition).toBe(2);
    expect(() => old.engine.parseBoard(board)).toThrow('is not a cell');
  }
});

test('times that nobody played, and struck runs, stop standing as bests, and a former name leads in', async () => {
  const settings = await emptyDatabase(postgres.url);
  const before = await old.startProcess(settings);
  onTestFinished(async () => void (await before.stop('SIGKILL')));
  const player = await new old.HeadlessPlayer(before.url).signUp('Hasty');

  /** Hands in a clear of level 1 after a wait. `at` gives the time that each link claims. */
  async function clear(waitedMs, at, paused = false) {
    const { matchId: id } = await player.api('POST /api/campaign/:level/runs', {
      params: { level: 1 },
      body: {},
    });
    const match = await player.follow(id);
    const handIn = (body) => player.api('POST /api/matches/:id/log', { params: { id }, body });
    const wait = (ms) =>
      query(
        settings.DATABASE_URL,
        `UPDATE "Match" SET "startsAt" = "startsAt" - $2 * interval '1 ms' WHERE id = $1`,
        [id, ms],
      );
    // A shuffle depends on how many entries come before it.
    const opening = { ...match.run.game, head: paused ? 2 : 0 };
    const links = playBot(opening, 'expert', seededRandom(1)).map(({ command }, link) => ({
      command,
      at: at(link),
    }));
    match.close();
    if (paused) await handIn({ seq: 0, entries: [{ command: { kind: 'pause' }, at: 0 }] });
    await wait(waitedMs);
    const resume = paused ? [{ command: { kind: 'resume' }, at: 1000 }] : [];
    const entries = [...resume, ...links];
    if (paused) await handIn({ seq: 1, entries: entries.slice(0, 4) });
    if (paused) await wait(8000);
    const from = paused ? 4 : 0;
    await handIn({
      seq: from + Number(paused),
      entries: entries.slice(from),
      late: waitedMs > 100_000,
    });
    return (await player.api('GET /api/me/export')).runs.at(-1);
  }
  const honest = await clear(200_000, (link) => 2000 * (link + 1));
  const runs = [await clear(200_000, () => 0), await clear(20_000, (link) => 2000 + link, true)];
  expect(runs.map(({ result }) => result.timeMs < 10_000)).toEqual([true, true]);
  const struck = await clear(20_000, (link) => 19_900 + link);
  for (const words of [
    ['strike', struck.id],
    ['rename', 'Hasty', 'Steady'],
  ])
    expect(await old.spawnCommand(settings, words).exited).toBe(0);
  player.close();
  await before.stop('SIGKILL');

  const today = await (await serve(settings)).visitor().signIn('hasty');
  const { levels, recent } = await today.api('GET /api/players/:name', { params: today.me });
  expect(recent.map(({ result }) => result.reward.unranked).sort()).toEqual([
    'late',
    'mistimed',
    'pace',
    'struck',
  ]);
  expect([today.me.name, levels[0].bestTimeMs]).toEqual(['Steady', honest.result.timeMs]);
});

/** Each row was so many names, and is now one. */
const TWINS = [
  ['Σοφία', 'ΣΟΦΙΑ'],
  ['علی', 'علي', 'عَلي'],
  ['Пётр', 'Петр'],
  ['Ștefan', 'Ştefan'],
  ['D´Angelo', "D'Angelo"],
  ['أحمد١', 'احمد1'],
];
const NAMES = [...TWINS.flat(), 'Νίκος', 'کریم'];

test('it is backed up first, and every cookie, name and password still works', async () => {
  const settings = await emptyDatabase();
  const before = await old.startProcess(settings);
  onTestFinished(async () => void (await before.stop('SIGKILL')));
  const visitor = () => new old.HeadlessPlayer(before.url);
  const ids = [];
  for (const name of NAMES) ids.push((await visitor().signUp(name, 'password')).me.id);
  const guest = await visitor().becomeGuest();
  await guest.clearLevel(1);
  guest.close();
  await before.stop('SIGKILL');

  const server = await serve({ ...settings, PORT: before.port });
  const signIn = async (name) => (await server.visitor().signIn(name, 'password')).me.id;
  for (const [index, name] of NAMES.entries()) expect(await signIn(name), name).toBe(ids[index]);
  expect([await signIn('ΝΙΚΟΣ'), await signIn('كريم')]).toEqual(ids.slice(-2));
  expect((await guest.api('GET /api/campaign')).levels[0].stars).toBeGreaterThan(0);

  const [{ path, occasion }] = listBackups(settings.DATA_DIR);
  expect(occasion).toMatch(/^before-0012/);
  expect(contentsOf(path).migrations).toHaveLength(11);
  expect(await succeed(await emptyDatabase(), 'restore', path)).toMatch(/^Restored/);
});

describe('nothing that its docs name is gone', () => {
  const read = (root, path) => readFileSync(join(root, path), 'utf8');
  const keptOf = (released, present) => {
    expect(released).not.toEqual([]);
    expect(released.filter((name) => !present.includes(name))).toEqual([]);
  };

  test('the routes, pages and metrics', async () => {
    const { url } = await serve({ ...(await emptyDatabase()), METRICS_TOKEN: 'token' });
    const { paths } = await (await fetch(`${url}/api/openapi.json`)).json();
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map(
        (verb) => `${verb.toUpperCase()} ${path.replace(/{(\w+)}/g, ':$1')}`,
      ),
    );
    keptOf([...Object.keys(old.protocol.ENDPOINTS), 'GET /healthz'], routes);

    for (const page of JSON.parse(read(old.root, 'dist/web/pages.json')))
      expect((await fetch(url + page.replace(/:\w+/g, '1'))).status, page).toBe(200);

    const metrics = await fetch(`${url}/metrics`, { headers: { authorization: 'Bearer token' } });
    const namesIn = (text) => text.match(/raiders_\w+/g);
    keptOf(namesIn(read(old.root, 'docs/operations.md')), namesIn(await metrics.text()));
  });

  test('the settings', async () => {
    const names = read(old.root, 'docs/hosting.md').match(/(?<=^\| `)[A-Z_]+/gm);
    expect(names.length).toBeGreaterThanOrEqual(15);
    // A setting that is read refuses nonsense by name. Any text names a folder, as is used above.
    for (const name of names.filter((one) => one !== 'DATA_DIR'))
      expect(await mistake({ [name]: 'é é' })).toContain(name);
  });

  test('the commands, their flags and the scripts', async () => {
    const released = old.spawnCommand({}, ['--help']);
    await released.exited;
    const usagesIn = (help) => help.match(/(?<=^ {2})\S+( \S+)*/gm);
    keptOf(usagesIn(released.output()), usagesIn(await succeed({}, '--help')));

    const scriptsOf = (root) => Object.keys(JSON.parse(read(root, 'package.json')).scripts);
    keptOf(scriptsOf(old.root), scriptsOf(ROOT));
  });
});
