import { findPairs, LEVELS, step } from '@raiders/engine';
import { ACHIEVEMENTS, LOOKS } from '@raiders/protocol';
import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { clearBoards } from '../support/expedition.ts';
import { hostParty, joinParty } from '../support/party.ts';
import { acknowledged, PASSWORD, playLinks, resultOf } from '../support/player.ts';
import { openRoom, readyUp, startRace } from '../support/race.ts';
import { until } from '../support/until.ts';

const app = await startApp({ limits: { messageBurst: 1e6, sweepMs: 200 } });
afterAll(() => app.close());

const DAY_MS = 86_400_000;

const awardsOf = async (player) => (await player.api('POST /api/me/awards')).awards;
const freshOf = async (player) =>
  (await awardsOf(player)).flatMap(({ name, fresh }) => (fresh ? [name] : []));
const progressOf = async (player) =>
  Object.fromEntries((await awardsOf(player)).map(({ name, progress }) => [name, progress]));
const wear = (player, body) => player.api('PUT /api/me/looks', { body });
const start = async (player, ...request) => player.follow((await player.api(...request)).matchId);

function clear(match) {
  playLinks(match);
  return resultOf(match).finally(match.close);
}

/** As if the first levels had been cleared before there were awards. */
const giveStars = ({ me }, levels, stars = 3) =>
  app.db.prisma.progress.createMany({
    data: LEVELS.slice(0, levels).map(({ number }) => ({ playerId: me.id, level: number, stars })),
  });

describe('an achievement', () => {
  test('has a goal for every name, and a newcomer has none', async () => {
    const awards = await awardsOf(await app.guest());
    expect(awards.map(({ name }) => name).sort()).toEqual(
      [...Object.values(ACHIEVEMENTS), ...Object.values(LOOKS)].flat().sort(),
    );
    for (const award of awards)
      expect(award).toMatchObject({ progress: 0, earnedAt: null, fresh: false });
  });

  test('is granted once, whichever nodes are asked together, and keeps its date', async () => {
    const player = await app.guest();
    const { links, score } = await player.clearLevel(1, true);
    const tabs = [player, player, player.newTab((await app.addNode()).url)];
    expect((await Promise.all(tabs.map(freshOf))).flat()).toEqual(['first-steps']);
    expect(await progressOf(player)).toMatchObject({
      'first-relic': 1,
      unhurried: 1,
      'thousand-links': links,
      'on-a-roll': score.combo,
      flawless: 1,
    });

    const first = (awards) => awards.find(({ name }) => name === 'first-steps');
    const before = first(await awardsOf(player));
    app.clock.advance(1000);
    await player.clearLevel(1);
    expect(first(await awardsOf(player))).toEqual(before);
  });

  test('is earned once by a late log that undoes a time-out', async () => {
    const player = await app.guest();
    const match = await player.startLevel(1);
    const entries = [];
    for (let { game } = match.run, at = 1000; game.pairsLeft > 0; at += 1000) {
      const [[from, to]] = findPairs(game.board, 1);
      entries.push({ command: { kind: 'link', from, to }, at });
      game = step(game, entries.at(-1)).game;
    }
    match.play(entries[0].command);
    await acknowledged(match);
    app.clock.advance(3_600_000);
    expect((await resultOf(match)).outcome).toBe('timeout');
    expect(await freshOf(player)).toEqual([]);

    const request = { params: { id: match.state.view.id }, body: { seq: 0, entries } };
    expect((await player.api('POST /api/matches/:id/log', request)).as).toBe('late');
    expect(await freshOf(player)).toEqual(['first-steps']);
    await player.api('POST /api/matches/:id/log', request);
    expect(await freshOf(player)).toEqual([]);
    expect((await progressOf(player))['thousand-links']).toBe(entries.length);
  });

  test('is granted for a journey that was made before', async () => {
    const player = await app.guest();
    await giveStars(player, LEVELS.length);
    const journey = ACHIEVEMENTS.journey.filter((name) => name !== 'unhurried');
    expect((await freshOf(player)).sort()).toEqual(
      [...journey, ...Object.values(LOOKS).flat()].sort(),
    );
  });

  test('gains nothing from a run that is too fast for a person', async () => {
    const player = await (await app.addNode({ limits: { minMsPerLink: 250 } })).guest();
    const { reward } = await clear(await start(player, 'POST /api/sprint/runs'));
    expect(reward.unranked).toBe('pace');
    expect(new Set(Object.values(await progressOf(player)))).toEqual(new Set([0]));
  });

  test('counts the longest streak of daily boards, and each day once', async () => {
    const player = await app.guest();
    for (const daysLater of [0, 0, 1, 1, 2]) {
      app.clock.advance(daysLater * DAY_MS);
      await clear(await start(player, 'POST /api/daily/runs'));
    }
    expect(await progressOf(player)).toMatchObject({ daybreak: 1, 'seven-suns': 3, almanac: 4 });
  });

  test('counts sprints, the fast ones apart, and the trophy that they win', async () => {
    const player = await app.account();
    for (const waitMs of [0, 100_000, 100_000, 100_000, 0]) {
      const match = await start(player, 'POST /api/sprint/runs');
      app.clock.advance(waitMs);
      await clear(match);
    }
    const progress = { 'warmed-up': 5, 'fleet-footed': 2, 'on-the-podium': 0 };
    expect(await progressOf(player)).toMatchObject(progress);
    app.clock.advance(8 * DAY_MS);
    await until(async () => (await freshOf(player)).includes('on-the-podium'));
  });

  test("counts a race for its winner only, and a ghost's defeat", async () => {
    const players = await Promise.all([app.guest(), app.guest()]);
    const { matches } = await startRace(players);
    playLinks(matches[1], 2);
    await acknowledged(matches[1]);
    app.clock.advance(30_000);
    const { runId } = await clear(matches[0]);
    expect(await progressOf(players[0])).toMatchObject({
      champion: 1,
      'giant-slayer': 0,
      'storm-rider': 0,
      'shoulder-to-shoulder': 0,
    });
    expect(await freshOf(players[1])).toEqual([]);
    await clear(await start(players[1], 'POST /api/replays/:id/races', { params: { id: runId } }));
    expect(await freshOf(players[1])).toEqual(['ghost-hunter']);
  });

  test('counts a win over an expert bot, in a team and in a battle', async () => {
    const [player, mate] = await Promise.all([app.guest(), app.guest()]);
    const { code } = await player.api('POST /api/rooms', { body: { bot: 'expert' } });
    await clear(await player.follow((await player.watchRoom(code)).view.matchId));
    expect(await freshOf(player)).toContain('giant-slayer');

    const { rooms } = await openRoom([player, mate], { teams: '2v2', mode: 'battle' });
    playLinks(await player.follow(await readyUp(rooms)));
    await until(async () => (await progressOf(player))['storm-rider'] === 1);
    expect((await progressOf(player))['shoulder-to-shoulder']).toBe(1);
  });

  test("counts an expedition's boards, and a party's", async () => {
    const player = await app.guest();
    await giveStars(player, 5);
    await clearBoards(player, 2);
    const host = await hostParty(await app.guest(), { difficulty: 'easy' });
    const [member] = await Promise.all([
      joinParty(player, host.code, 'Ana'),
      joinParty(await app.guest(), host.code, 'Bo'),
    ]);
    await host.steer({ kind: 'start' });
    await clear(await member.board(1));
    expect(await progressOf(player)).toMatchObject({
      'past-the-guardian': 2,
      'far-horizon': 2,
      'lantern-night': 1,
      'life-of-the-party': 1,
    });
  });
});

describe('a look', () => {
  test('is worn only with enough stars, and a refusal changes nothing', async () => {
    const player = await app.guest();
    await giveStars(player, 4, 2);
    expect((await wear(player, { face: 'celadon' })).looks).toEqual({ face: 'celadon' });
    for (const [body, code] of [
      [{ frame: 'coin', trail: 'silk' }, 'look-locked'],
      [{ face: 'coin' }, 'malformed'],
      [{ hat: 'coin' }, 'malformed'],
    ])
      await expect(wear(player, body)).rejects.toMatchObject({ code });
    expect((await player.api('GET /api/me')).looks).toEqual({ face: 'celadon' });
    expect((await wear(player, { frame: 'coin' })).looks).toEqual({
      face: 'celadon',
      frame: 'coin',
    });
    expect(await wear(player, { face: null, frame: null })).toEqual(player.me);
  });

  test('is seen by a rival in the room, the race and the profile', async () => {
    const [player, rival] = await Promise.all([app.account(), app.guest()]);
    const looks = { face: 'celadon', trail: 'silk', frame: 'coin' };
    await giveStars(player, 4);
    await wear(player, looks);
    const { rooms, matches } = await startRace([player, rival]);
    const params = { name: player.me.name };
    const profile = await rival.api('GET /api/players/:name', { params });
    for (const seen of [
      rooms[1].view.members[0].racer,
      matches[1].state.view.seats[0].racer,
      profile,
    ])
      expect(seen.player.looks).toEqual(looks);
    expect(profile.awards.sort()).toEqual(['celadon', 'coin', 'first-steps', 'silk']);
  });

  test('is seen in a list of friends', async () => {
    const [player, friend] = await Promise.all([app.account(), app.account()]);
    await giveStars(player, 4);
    await wear(player, { frame: 'coin' });
    await player.api('PUT /api/friends/:name', { params: { name: friend.me.name } });
    const { incoming } = await friend.api('GET /api/friends');
    expect(incoming).toMatchObject([{ looks: { frame: 'coin' } }]);
  });
});

test("awards go from a guest to an account, into its export, and with it when it's deleted", async () => {
  const [guest, account] = await Promise.all([app.guest(), app.account()]);
  await Promise.all([giveStars(guest, 3), giveStars(account, 4)]);
  await wear(guest, { face: 'celadon', frame: 'coin' });
  const earned = await awardsOf(guest);
  app.clock.advance(1000);
  await wear(account, { trail: 'silk' });

  await guest.signIn(account.me.name);
  const looks = { face: 'celadon', trail: 'silk', frame: 'coin' };
  expect(guest.me.looks).toEqual(looks);
  expect(await freshOf(guest)).toEqual([]);
  expect(await account.api('GET /api/me/export')).toMatchObject({
    looks,
    awards: expect.arrayContaining(earned.filter(({ earnedAt }) => earnedAt)),
  });

  await account.api('DELETE /api/me', { body: { password: PASSWORD } });
  expect(await app.db.prisma.award.count({ where: { playerId: account.me.id } })).toBe(0);
});
