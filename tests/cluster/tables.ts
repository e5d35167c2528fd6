import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { FIRST_BOARD_OF, seededRandom } from '@raiders/engine';
import { PARTY_ROUNDS, Refusal, type RoomSettings } from '@raiders/protocol';
import { expeditionOf, goOn, unlockExpedition } from '../support/expedition.ts';
import { hostParty, joinParty } from '../support/party.ts';
import { HeadlessPlayer } from '../support/player.ts';
import { openRoom } from '../support/race.ts';
import { until } from '../support/until.ts';
import { PATIENCE_MS, Racer } from './racer.ts';

const AGAIN_MS = 250;

/** Players who race each other again and again. */
interface Table {
  readonly racers: Racer[];
  /** Gives the match that all race in, or each racer's own. */
  nextRace(signal: AbortSignal): Promise<string | string[]>;
}

/** One for each way to play that has a deadline, a crowd or something to grant. */
export async function seatTables(url: string, seed: number): Promise<Table[]> {
  let seated = 0;
  const racerOf = (player: HeadlessPlayer) => new Racer(player, seededRandom(seed, ++seated));
  const guests = async (count: number) => {
    const arriving = Array.from({ length: count }, () => new HeadlessPlayer(url).becomeGuest());
    return (await Promise.all(arriving)).map(racerOf);
  };
  const accounts = ['Marco', 'Xuanzang'].map((name) => new HeadlessPlayer(url).signUp(name));
  return [
    await partyTable(await guests(3)),
    journeyTable(await guests(1)),
    await expeditionTable(await guests(1)),
    queueTable((await Promise.all(accounts)).map(racerOf)),
    await roomTable(await guests(2), { size: 'large' }),
    await roomTable(await guests(3), { size: 'medium', shift: 'down' }),
    await roomTable(await guests(4), { size: 'large', shift: 'left' }),
    await roomTable(await guests(2), { size: 'medium', mode: 'battle', teams: '2v2' }, 2),
  ];
}

async function roomTable(
  racers: Racer[],
  settings: Partial<RoomSettings>,
  bots = 0,
): Promise<Table> {
  const players = racers.map(({ player }) => player);
  const { rooms } = await openRoom(players, settings);
  for (let bot = 0; bot < bots; bot++) rooms[0]?.act({ kind: 'add-bot', pace: 'expert' });
  await until(() => rooms[0]?.view?.members.length === racers.length + bots);
  let last: string | null = null;
  return {
    racers,
    async nextRace(signal) {
      for (;;) {
        const matchId = rooms[0]?.view?.matchId ?? null;
        if (matchId && matchId !== last) return (last = matchId);
        // A tap on Ready is lost with its connection, and the player taps again.
        for (const room of rooms) room.act({ kind: 'ready', ready: true });
        await pause(AGAIN_MS, null, { signal });
      }
    },
  };
}

/** One of them hosts as well. After each podium the crowd goes on, as often as a host may in a day. */
async function partyTable(racers: Racer[]): Promise<Table> {
  const [host] = racers as [Racer];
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
async function expeditionTable(racers: Racer[]): Promise<Table> {
  const [{ player }] = racers as [Racer];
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
function journeyTable(racers: Racer[]): Table {
  const { api } = (racers[0] as Racer).player.keepMoves();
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

const answerTo = <Answer>(ask: () => Promise<Answer>) =>
  until(() => ask().catch(unlessUnavailable), PATIENCE_MS, AGAIN_MS);

function unlessUnavailable(error: unknown): null {
  if (error instanceof Refusal && error.code === 'unavailable') return null;
  throw error;
}

function queueTable(racers: Racer[]): Table {
  const [{ player: first }] = racers as [Racer];
  const visited = new Set<string>();
  const seek = ({ player }: Racer) =>
    player.api('PUT /api/queue').then(({ code }) => code, unlessUnavailable);
  return {
    racers,
    async nextRace(signal) {
      for (;;) {
        // A long outage can outlast the tickets, and leave a race that only the way back leads to.
        const [missed] = (await answerTo(() => first.api('GET /api/me/games'))).games;
        if (missed) return missed.matchId;
        // The race starts only once each has been given its room.
        const codes = new Set<string | null>();
        for (const racer of racers) codes.add(await seek(racer));
        const [code] = codes;
        if (code && codes.size === 1 && !visited.has(code)) {
          const room = await first.watchRoom(code);
          // A fault may have the pairing called off. Both then ask again.
          await until(() => room.view?.pairing !== 'waiting' || room.refusals[0], PATIENCE_MS);
          room.close();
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
