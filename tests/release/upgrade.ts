// What every release must pass: it plays and is killed, and today's build takes over its data.
import { plainPointsOf } from '@raiders/engine';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { unreadOf } from '../support/friends.ts';
import { acknowledged, HeadlessPlayer, playLinks, resultOf } from '../support/player.ts';
import { startProcess } from '../support/process.ts';
import { readyUp } from '../support/race.ts';
import { createStorage } from '../support/storage.ts';
import { until } from '../support/until.ts';

const DAY_MS = 86_400_000;
const NAMES = ['Ada Lovelace', '小明'];

/** These move with the clock, with who is connected, or with having been read once. */
const LIVE = [
  'elapsed',
  'endsInMs',
  'expiresInMs',
  'fresh',
  'weekEndsInMs',
  'online',
  'ready',

  'tabs',
  'spectators',
];

function comparable(key, value) {
  if (key === 'awards') return value.toSorted((a, b) => (a.name ?? a).localeCompare(b.name ?? b));
  // An expedition listed only its ranked boards, and now lists all.
  return LIVE.includes(key) || key === 'runIds' ? 0 : value;
}

async function win(match, ...rivals) {
  for (const rival of rivals) playLinks(rival, 3);
  await Promise.all(rivals.map(acknowledged));
  playLinks(match);
  return resultOf(match);
}

export const startAndFollow = async (player, ...request) =>
  player.follow((await player.api(...request)).matchId);

const challengeAda = (player) => player.api('POST /api/challenges', { body: { name: NAMES[0] } });

/** Every way to play that all releases have, with some of it left unfinished. */
async function playEverything(old, [ada, ming, guest]) {
  await Promise.all([ada.signUp(NAMES[0]), ming.signUp(NAMES[1]), guest.becomeGuest()]);
  await ada.api('PUT /api/friends/:name', { params: { name: NAMES[1] } });
  await ming.api('PUT /api/friends/:name', { params: { name: NAMES[0] } });

  const asker = await new old.HeadlessPlayer(ada.url).signUp('Asker');
  await asker.api('PUT /api/friends/:name', { params: { name: NAMES[0] } });
  const results = [
    await ada.clearLevel(1),
    await ada.clearLevel(2, true),
    await ming.clearLevel(1),
    await guest.clearLevel(1),
  ];
  const ghost = ['POST /api/replays/:id/races', { params: { id: results[0].runId } }];
  results.push(
    ...(await Promise.all([
      startAndFollow(ada, 'POST /api/daily/runs').then(win),
      startAndFollow(guest, ...ghost).then(win),
    ])),
  );

  await ada.api('PUT /api/queue');
  const { code: quick } = await ming.api('PUT /api/queue');
  await ada.api('PUT /api/queue');
  const room = await ming.watchRoom(quick);
  const matchId = await until(() => room.view.matchId);
  results.push(await win(...(await Promise.all([ada, ming].map((one) => one.follow(matchId))))));

  const series = await old.startRace([ada, ming], { bestOf: 3, shift: 'down', props: true });
  series.matches[0].play({ kind: 'shuffle' });
  results.push(await win(...series.matches));

  const declined = await challengeAda(ming);
  await ada.api('DELETE /api/challenges/:code', { params: declined });
  const closed = await guest.joinRoom((await guest.api('POST /api/rooms', { body: {} })).code);
  closed.act({ kind: 'leave' });
  await until(() => closed.view.phase === 'closed');

  const paused = await ming.startLevel(2);
  playLinks(paused, 4);
  for (const kind of ['compass', 'pause']) paused.play({ kind });
  await acknowledged(paused);

  return {
    runIds: results.map(({ runId }) => runId),
    codes: {
      quick,
      series: series.code,
      declined: declined.code,

      closed: closed.view.code,
    },
    pausedId: paused.state.view.id,
    pages: ['me', 'me/export', 'campaign', 'daily', 'friends'],
    leaderboards: ['campaign', 'level-1', 'level-2', 'daily', 'rating'],
  };
}

async function viewsOf(player, { runIds, codes, pausedId, pages, leaderboards }) {
  const get = (name, params) =>
    player.api(`GET /api/${name}`, { params, query: {} }).catch(({ code }) => ({ code }));
  const tab = player.newTab();
  const each = (values, read) => Promise.all(values.map(read));
  const views = {
    own: await each(pages, (name) => get(name)),
    profiles: await each(NAMES, (name) => get('players/:name', { name })),
    leaderboards: await each(leaderboards, (board) => get('leaderboards/:board', { board })),
    replays: await each(runIds, (id) => get('replays/:id', { id })),
    rooms: await each(Object.values(codes), async (code) => {
      const room = await tab.watchRoom(code);
      room.close();
      return room.view;
    }),
    paused: (await tab.follow(pausedId)).state.view,
  };
  tab.close();
  return JSON.parse(JSON.stringify(views, comparable));
}

/** An earlier release's views, with the fields that CHANGELOG.md lists as changed in today's form. */
function asToday({ own, profiles, rooms, ...rest }) {
  return {
    ...rest,
    own: own.map(({ challenges, ...page }) => page),

    profiles: profiles.map(({ recent, otherRecent = [], ...profile }) => ({
      ...profile,
      recent: [...recent, ...otherRecent].sort((a, b) => b.at - a.at),
    })),
    rooms: rooms.map(({ invited, ...room }) => ({
      ...room,
      ...(invited?.declined
        ? { invited: null, lapsed: { why: 'declined', to: invited.player } }
        : { invited: invited && { player: invited.player } }),
    })),
  };
}

/** Today's client, with the cookies that an earlier release gave this player. */
export function withCookiesOf({ url, me, cookies }) {
  return Object.assign(new HeadlessPlayer(url), { me, cookies });
}

/** `playMore` adds what only this release has to what is played, and to what is compared. */
export function describeUpgrade(old, serverUrl, playMore = async () => {}) {
  describe.each([
    ['its data folder', ''],
    ['its PostgreSQL database', serverUrl],
  ])('%s', (_, serverUrl) => {
    let storage, server, players, played, before;

    beforeAll(async () => {
      // The daily views would differ across midnight.
      await until(() => DAY_MS - (Date.now() % DAY_MS) > 90_000, 100_000);
      storage = await createStorage(serverUrl);
      const settings = { ...storage.settings, MIN_MS_PER_LINK: '0' };
      server = await old.startProcess(settings);
      players = Array.from({ length: 3 }, () => new old.HeadlessPlayer(server.url));
      played = await playEverything(old, players);
      await playMore(players, played);
      // Last, since a challenge lapses within a minute or two.
      played.codes.open = (await challengeAda(players[1])).code;
      before = await Promise.all(players.map((player) => viewsOf(player, played)));
      await server.stop('SIGKILL');
      players.forEach((player) => player.close());

      server = await startProcess({ ...settings, PORT: server.port });
      players = players.map(withCookiesOf);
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
        expect(await viewsOf(player, played)).toMatchObject(asToday(before[index]));
    });

    test("runs a friend's daily try beside a new one, and has their request as news", async () => {
      const [ada, ming] = players;
      const { result } = (await ada.api('GET /api/daily')).ranked;
      const match = await startAndFollow(ming, 'POST /api/daily/runs');
      match.play({ kind: 'resign' });
      const [{ player, times }] = match.state.view.rivals;
      expect([player.name, times.length, times.at(-1)]).toEqual([
        NAMES[0],
        result.links,
        result.timeMs,
      ]);
      await resultOf(match);
      expect(await unreadOf(ada, 'friend-request')).toMatchObject([{ from: { name: 'Asker' } }]);
    });

    test("brings this week's daily try into a club", async () => {
      const [ada] = players;
      const { result } = (await ada.api('GET /api/daily')).ranked;
      const params = await ada.api('POST /api/clubs', { body: { name: 'Family' } });
      const points = plainPointsOf({ cleared: true, times: [result.timeMs] });
      const [row] = (await ada.api('GET /api/clubs/:code', { params })).table;
      expect(row.points).toBe(points);
    });

    test('grants the achievements that were earned with it', async () => {
      const { awards } = await players[0].api('POST /api/me/awards');
      expect(awards.filter(({ earnedAt }) => earnedAt).map(({ name }) => name)).toEqual(
        expect.arrayContaining(['first-steps', 'daybreak', 'first-win']),
      );
    });

    test('lets a player sign in, finish their paused level and clear the next', async () => {
      const ming = await players[1].signIn(NAMES[1]);
      const paused = await ming.follow(played.pausedId);
      paused.play({ kind: 'resume' });
      expect(await win(paused)).toMatchObject({ outcome: 'cleared', reward: { firstClear: true } });
      expect(await ming.clearLevel(3)).toMatchObject({ outcome: 'cleared' });
    });

    test('lets a player win the series that they had begun', async () => {
      const racers = players.slice(0, 2);
      const rooms = await Promise.all(racers.map((player) => player.joinRoom(played.codes.series)));
      const matchId = await readyUp(rooms);
      const matches = await Promise.all(racers.map((player) => player.follow(matchId)));
      expect(await win(...matches)).toMatchObject({ place: 1 });
      expect(await until(() => rooms[0].view.championId)).toBe(racers[0].me.id);
    });
  });
}
