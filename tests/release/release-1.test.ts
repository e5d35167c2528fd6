// Release 1 itself plays and is killed, and today's build takes over its data and its players.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { emptyDatabase, mistake, scratchFolder, serve, succeed } from '../commands/support.ts';
import { startPostgres } from '../support/postgres.ts';
import { startProcess } from '../support/process.ts';
import { createStorage, ROOT } from '../support/storage.ts';
import { until } from '../support/until.ts';
import { buildRelease } from './released.ts';

const old = await buildRelease('1e4c93b');
const postgres = await startPostgres();
afterAll(() => Promise.all([old.remove(), postgres.remove()]));

const { acknowledged, playLinks, resultOf, startRace } = old;
const DAY_MS = 86_400_000;
const NAMES = ['Ada Lovelace', '小明'];
/** These move with the clock, or with who is connected. */
const LIVE = ['elapsed', 'endsInMs', 'expiresInMs', 'online', 'ready', 'tabs', 'spectators'];

async function win(match, ...rivals) {
  for (const rival of rivals) playLinks(rival, 3);
  await Promise.all(rivals.map(acknowledged));
  playLinks(match);
  return resultOf(match);
}

/** Every way to play that release 1 has, with some of it left unfinished. */
async function playEverything([ada, ming, guest]) {
  await Promise.all([ada.signUp(NAMES[0]), ming.signUp(NAMES[1]), guest.becomeGuest()]);
  await ada.api('PUT /api/friends/:name', { params: { name: NAMES[1] } });
  await ming.api('PUT /api/friends/:name', { params: { name: NAMES[0] } });
  const results = [
    await ada.clearLevel(1),
    await ada.clearLevel(2, true),
    await ming.clearLevel(1),
    await guest.clearLevel(1),
  ];

  const follow = async (player, ...request) =>
    player.follow((await player.api(...request)).matchId);
  const ghost = ['POST /api/replays/:id/races', { params: { id: results[0].runId } }];
  results.push(
    ...(await Promise.all([
      follow(ada, 'POST /api/daily/runs').then(win),
      follow(guest, ...ghost).then(win),
    ])),
  );

  await ada.api('PUT /api/queue');
  const quick = await ming.watchRoom((await ming.api('PUT /api/queue')).code);
  results.push(await win(...(await Promise.all([ada, ming].map(followIn(quick))))));

  const series = await startRace([ada, ming], { bestOf: 3, shift: 'down', props: true });
  series.matches[0].play({ kind: 'shuffle' });
  results.push(await win(...series.matches));

  const challenge = await ming.api('POST /api/challenges', { body: { name: NAMES[0] } });
  const closed = await guest.joinRoom((await guest.api('POST /api/rooms', { body: {} })).code);
  closed.act({ kind: 'leave' });
  await until(() => closed.view.phase === 'closed');

  const paused = await ming.startLevel(2);
  playLinks(paused, 4);
  for (const kind of ['compass', 'pause']) paused.play({ kind });
  await acknowledged(paused);

  return {
    runIds: results.map(({ runId }) => runId),
    codes: [quick.view.code, series.code, challenge.code, closed.view.code],
    pausedId: paused.state.view.id,
  };
}

const followIn = (room) => (player) => player.follow(room.view.matchId);

async function viewsOf(player, { runIds, codes, pausedId }) {
  const get = (name, params) =>
    player.api(`GET /api/${name}`, { params, query: {} }).catch(({ code }) => ({ code }));
  const each = (values, read) => Promise.all(values.map(read));
  const views = {
    own: await each(['me', 'me/export', 'campaign', 'daily', 'friends'], (name) => get(name)),
    profiles: await each(NAMES, (name) => get('players/:name', { name })),
    boards: await each(['campaign', 'level-1', 'level-2', 'daily', 'rating'], (board) =>
      get('leaderboards/:board', { board }),
    ),
    replays: await each(runIds, (id) => get('replays/:id', { id })),
    rooms: await each(codes, async (code) => {
      const room = await player.watchRoom(code);
      room.close();
      return room.view;
    }),
    paused: (await player.follow(pausedId)).state.view,
  };
  return JSON.parse(JSON.stringify(views, (key, value) => (LIVE.includes(key) ? 0 : value)));
}

describe.each([
  ['a data folder', ''],
  ['a PostgreSQL database', postgres.url],
])("%s of release 1's", (_, serverUrl) => {
  let storage, server, players, played, before;

  beforeAll(async () => {
    // The daily views would differ across midnight.
    await until(() => DAY_MS - (Date.now() % DAY_MS) > 90_000, 100_000);
    storage = await createStorage(serverUrl);
    const settings = { ...storage.settings, MIN_MS_PER_LINK: '0' };
    server = await old.startProcess(settings);
    players = Array.from({ length: 3 }, () => new old.StrictPlayer(server.url));
    played = await playEverything(players);
    before = await Promise.all(players.map((player) => viewsOf(player, played)));
    await server.stop('SIGKILL');
    server = await startProcess({ ...settings, PORT: server.port });
  });

  afterAll(async () => {
    players?.forEach((player) => player.close());
    await server?.stop('SIGKILL');
    storage?.remove();
  });

  test('shows every stored view as it was', async () => {
    expect(before[0].replays.map(({ match }) => match.setup.mode)).toEqual(
      expect.arrayContaining(['campaign', 'daily', 'race', 'ghost']),
    );
    for (const [index, player] of players.entries())
      expect(await viewsOf(player, played)).toMatchObject(before[index]);
  });

  test('grants the achievements that were earned with it', async () => {
    const { awards } = await (await players[0].fetch('/api/me/awards', { method: 'POST' })).json();
    expect(awards.filter(({ earnedAt }) => earnedAt).map(({ name }) => name)).toEqual(
      expect.arrayContaining(['first-steps', 'daybreak', 'first-win']),
    );
  });

  test('lets the old client sign in, finish its paused level and clear the next', async () => {
    const ming = await players[1].signIn(NAMES[1]);
    const paused = await ming.follow(played.pausedId);
    paused.play({ kind: 'resume' });
    expect(await win(paused)).toMatchObject({ outcome: 'cleared', reward: { firstClear: true } });
    expect(await ming.clearLevel(3)).toMatchObject({ outcome: 'cleared' });
  });

  test('lets the old client win the series that it had begun', async () => {
    const racers = players.slice(0, 2);
    const rooms = await Promise.all(racers.map((player) => player.joinRoom(played.codes[1])));
    const matchId = await old.readyUp(rooms);
    const matches = await Promise.all(racers.map((player) => player.follow(matchId)));
    expect(await win(...matches)).toMatchObject({ place: 1 });
    expect(await until(() => rooms[0].view.championId)).toBe(racers[0].me.id);
  });

  test('sent nothing that the old schemas refuse', () => {
    expect(players.flatMap(({ misfits }) => misfits)).toEqual([]);
  });
});

describe.each([
  ['a data folder', ''],
  ['a PostgreSQL database', postgres.url],
])('names that release 1 kept apart, in %s', (_, serverUrl) => {
  const TWINS = ['İrem', 'irem', 'İİ', 'İi', 'OʼHara', "O'Hara"];
  const passwordOf = (name) => `the password of ${name}`;

  async function expectEachItself(settings, accounts) {
    const server = await serve(settings);
    const signIn = (typed, name = typed) => server.visitor().signIn(typed, passwordOf(name));
    for (const me of accounts) {
      const player = await signIn(me.name);
      expect(player.me).toEqual(me);
      expect((await player.api('GET /api/players/:name', { params: me })).player).toEqual(me);
    }
    expect((await signIn('ipek', 'İpek')).me.name).toBe('İpek');
    await expect(signIn('İrem', 'irem')).rejects.toMatchObject({ code: 'wrong-password' });

    const irem = await signIn('irem');
    const { players } = await irem.api('GET /api/players', { query: { search: 'İre' } });
    expect(players.map(({ name }) => name)).toEqual(['irem', 'İrem']);
    await irem.api('DELETE /api/me', { body: { password: passwordOf('irem') } });
    await expect(server.visitor().signUp('İrem')).rejects.toMatchObject({ code: 'name-taken' });
    expect((await signIn('İrem')).me).toEqual(accounts[0]);
    await server.stop();
  }

  test('each sign in as themselves after an upgrade, and after a restore', async () => {
    const settings = await emptyDatabase(serverUrl);
    const server = await old.startProcess(settings);
    const accounts = [];
    try {
      for (const name of [...TWINS, 'İpek'])
        accounts.push((await new old.StrictPlayer(server.url).signUp(name, passwordOf(name))).me);
    } finally {
      await server.stop();
    }
    const file = join(scratchFolder(), 'release-1.gz');
    expect(await old.spawnCommand(settings, ['backup', file]).exited).toBe(0);
    await expectEachItself(settings, accounts);

    const restored = await emptyDatabase(serverUrl);
    await succeed(restored, 'restore', file);
    await expectEachItself(restored, accounts);
  });
});

describe('nothing public is gone', () => {
  const read = (root, path) => readFileSync(join(root, path), 'utf8');
  const keptOf = (released, present) => {
    expect(released).not.toEqual([]);
    expect(released.filter((name) => !present.includes(name))).toEqual([]);
  };

  /** Values and types, and the members of each that a program can name. */
  function exportsOf(file) {
    const program = ts.createProgram([file], { module: ts.ModuleKind.Preserve, types: [] });
    const checker = program.getTypeChecker();
    const module = checker.getSymbolAtLocation(program.getSourceFile(file));
    return checker.getExportsOfModule(module).flatMap((symbol) => {
      const target =
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      const members = [checker.getDeclaredTypeOfSymbol(target), checker.getTypeOfSymbol(target)]
        .flatMap((type) => checker.getPropertiesOfType(type))
        .filter(({ name }) => /^[a-z]/i.test(name));
      return [symbol.name, ...members.map(({ name }) => `${symbol.name}.${name}`)];
    });
  }

  test.each(['engine', 'protocol', 'client'])('the exports of the %s', (name) => {
    const index = `packages/${name}/src/index.ts`;
    keptOf(exportsOf(join(old.root, index)), exportsOf(join(ROOT, index)));
  });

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
    expect(names).toHaveLength(15);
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
