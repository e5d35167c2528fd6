import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import {
  countedOf,
  FIRST_BOARD_OF,
  plainPointsOf,
  seededRandom,
  type Figures,
} from '@raiders/engine';
import { PARTY_ROUNDS, Refusal, type ClubView } from '@raiders/protocol';
import { expeditionOf, goOn, unlockExpedition } from '../support/expedition.ts';
import { hostParty, joinParty } from '../support/party.ts';
import { HeadlessPlayer, resultOf } from '../support/player.ts';
import { roomTable, type Table } from '../support/racer.ts';
import { until } from '../support/until.ts';
import { PATIENCE_MS, Witness } from './witness.ts';

type Api = HeadlessPlayer['api'];

interface CheckedTable extends Table<Witness> {
  /** After each race, holds what the API shows against what its players were told. */
  check?(): Promise<void>;
}

const AGAIN_MS = 250;
/** Any faster, and a run is stronger than any rating, so that nobody would meet its recording. */
const RANKED_LINK_MS = 600;

/** One for each way to play that has a deadline, a crowd or something to grant. */
export async function seatTables(url: string, seed: number): Promise<CheckedTable[]> {
  let seated = 0;
  const racerOf = (player: HeadlessPlayer, linkMs?: number) =>
    new Witness(player, seededRandom(seed, ++seated), linkMs);
  const guests = async (count: number, linkMs?: number) => {
    const arriving = Array.from({ length: count }, () => new HeadlessPlayer(url).becomeGuest());
    return (await Promise.all(arriving)).map((player) => racerOf(player, linkMs));
  };
  const accounts = ['Marco', 'Xuanzang'].map((name) => new HeadlessPlayer(url).signUp(name));
  return [
    await partyTable(await guests(3)),
    journeyTable(await guests(1)),
    duelTable(await guests(2)),
    clubTable(await guests(2)),
    rankedTable(await guests(2, RANKED_LINK_MS)),
    await expeditionTable(await guests(1)),
    queueTable((await Promise.all(accounts)).map((player) => racerOf(player))),
    await roomTable(await guests(2), { size: 'large' }),
    await roomTable(await guests(3), { size: 'medium', shift: 'down' }),
    await roomTable(await guests(4), { size: 'large', shift: 'left' }),
    await roomTable(await guests(2), { size: 'medium', mode: 'battle', teams: '2v2' }, 2),
  ];
}

/** One of them hosts as well. After each podium the crowd goes on, as often as a host may in a day. */
async function partyTable(racers: Witness[]): Promise<Table<Witness>> {
  const [host] = racers as [Witness];
  const party = await hostParty(host.player, { rounds: PARTY_ROUNDS.max, difficulty: 'hard' });
  for (const [seat, { player }] of racers.entries())
    (await joinParty(player, party.code, `Guest ${seat}`)).close();
  party.close();
  const params = { code: party.code };
  let last: unknown;

  async function tryNext(): Promise<string[] | null> {
    const views = await Promise.all(
      racers.map(({ player }) => player.api('GET /api/parties/:code', { params })),
    );
    const matchIds = views.flatMap(({ me }) => me?.matchId ?? []);
    if (matchIds.length === racers.length && matchIds[0] !== last) return ([last] = matchIds);
    const phase = views[0]?.phase;
    const kind = phase === 'podium' ? 'again' : phase === 'lobby' ? 'start' : 'next';
    Object.assign(
      params,
      await host.player.api('POST /api/parties/:code/actions', { params, body: { kind } }),
    );
    return null;
  }
  return {
    racers,
    async nextRace(signal) {
      for (;;) {
        // Somebody has to be following for a round to end before its time.
        const unfollow = host.player.connection.follow(`party:${params.code}`, () => {});
        const matchIds = await tryNext().catch(unlessUnavailable);
        await pause(matchIds ? 0 : 5 * AGAIN_MS, null, { signal }).finally(unfollow);
        if (matchIds) return matchIds;
      }
    },
  };
}

/** It starts over before the fuses, which a racer who heeds none could lose the bank to. */
async function expeditionTable(racers: Witness[]): Promise<Table<Witness>> {
  const [{ player }] = racers as [Witness];
  await unlockExpedition(player.keepMoves());

  async function tryNext(): Promise<string> {
    const expedition = await expeditionOf(player);
    if (expedition && expedition.depth + 1 === FIRST_BOARD_OF.fuse)
      await player.api('POST /api/expedition/:id/ending', { params: expedition });
    return goOn(player);
  }
  return { racers, nextRace: () => answerTo(tryNext) };
}

const LEVELS_IN_TURN = 10;

/** Like the expedition's, its player hands in a late log after each outage. */
function journeyTable(racers: Witness[]): Table<Witness> {
  const { api } = (racers[0] as Witness).player.keepMoves();
  let played = 0;
  return {
    racers,
    async nextRace() {
      const params = { level: (played++ % LEVELS_IN_TURN) + 1 };
      return (await answerTo(() => api('POST /api/campaign/:level/runs', { params, body: {} })))
        .matchId;
    },
  };
}

/** A start whose answer is lost is sent again, and must still make one duel and one try each. */
function duelTable(racers: Witness[]): Table<Witness> {
  const [sender, taker] = racers.map(({ player }) => player.keepMoves().api) as [Api, Api];
  let last: { id: string } | undefined;
  return {
    racers,
    async nextRace() {
      const params = last;
      if (params) await answerTo(() => sender('DELETE /api/duels/:id', { params }));
      const body = { key: randomUUID() };
      const sent = (last = await answerTo(() => sender('POST /api/duels', { body })));
      const taken = await answerTo(() => taker('POST /api/duels/:id/runs', { params: sent }));
      return [sent.matchId, taken.matchId];
    },
  };
}

const DAILIES_A_CLUB = 3;

/**
 * A player has one try a day, so its racers come back as new guests for each. They join the club,
 * which the first of them founds every few rounds, and every request is sent until it is answered.
 */
function clubTable(racers: Witness[]): CheckedTable {
  const players = racers.map(({ player }) => player.keepMoves());
  const [first] = players as [HeadlessPlayer];
  const params = { code: '' };
  let tries: { id: string; day: string; points: number }[] = [];
  return {
    racers,
    async nextRace() {
      for (const player of players) {
        player.cookies.clear();
        await answerTo(() => player.becomeGuest());
        player.connection.reconnect();
      }
      if (tries.length % (DAILIES_A_CLUB * players.length) === 0) {
        const body = { name: 'Caravan', fair: false };
        Object.assign(params, await answerTo(() => first.api('POST /api/clubs', { body })));
        tries = [];
      }
      return Promise.all(
        players.map(async ({ api }, seat) => {
          // Two guests may be given one name, which a club refuses.
          const body = { nickname: `Member ${tries.length + seat}` };
          await answerTo(() => api('POST /api/clubs/:code/members', { params, body }));
          return (await answerTo(() => api('POST /api/daily/runs'))).matchId;
        }),
      );
    },
    async check() {
      for (const { player, match } of racers) {
        const setup = match?.state.view?.setup;
        assert(match && setup?.mode === 'daily');
        const { outcome, timeMs } = countedOf<Figures>(await resultOf(match));
        const points = plainPointsOf({
          cleared: outcome === 'cleared',
          times: [timeMs],
          logSpeed: null,
          par: null,
        });
        tries.push({ id: player.me.id, day: setup.day, points });
      }
      const { week, table } = (await answerTo(() =>
        first.api('GET /api/clubs/:code', { params }),
      )) as ClubView;
      assert.deepEqual(
        new Map(table.map(({ player, points }) => [player.id, points])),
        new Map(tries.map(({ id, day, points }) => [id, day < week ? 0 : points])),
      );
    },
  };
}

/** Each meets bots until their rating is near the other's runs, and then those recordings too. */
function rankedTable(racers: Witness[]): Table<Witness> {
  const apis = racers.map(({ player }) => player.keepMoves().api);
  const start = async (api: Api) => (await answerTo(() => api('POST /api/ranked/runs'))).matchId;
  return { racers, nextRace: () => Promise.all(apis.map(start)) };
}

const answerTo = <Answer>(ask: () => Promise<Answer>) =>
  until(() => ask().catch(unlessUnavailable), PATIENCE_MS, AGAIN_MS);

function unlessUnavailable(error: unknown): null {
  if (error instanceof Refusal && error.code === 'unavailable') return null;
  throw error;
}

function queueTable(racers: Witness[]): Table<Witness> {
  const [{ player: first }] = racers as [Witness];
  const visited = new Set<string>();
  const seek = ({ player }: Witness) =>
    player.api('PUT /api/queue').then(({ code }) => code, unlessUnavailable);
  return {
    racers,
    async nextRace(signal) {
      for (;;) {
        // A long outage can outlast the tickets, and leave a race that only the way back leads to.
        const [missed] = (await answerTo(() => first.api('GET /api/me/games'))).games;
        if (missed) return missed.matchId;
        const codes = new Set<string | null>();
        for (const racer of racers) codes.add(await seek(racer));
        const [code] = codes;
        if (code && codes.size === 1 && !visited.has(code)) {
          // The race starts once both follow the room. If a fault cancels the pairing, both ask again.
          const rooms = await Promise.all(racers.map(({ player }) => player.watchRoom(code)));
          const [room] = rooms as [(typeof rooms)[number]];
          await until(() => room.view?.phase !== 'pairing' || room.refusals[0], PATIENCE_MS);
          for (const { close } of rooms) close();
          assert.deepEqual(room.refusals, []);
          if (room.view?.matchId) {
            visited.add(code);
            return room.view.matchId;
          }
        }
        await pause(AGAIN_MS, null, { signal });
      }
    },
  };
}
