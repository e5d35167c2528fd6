import { setTimeout as pause } from 'node:timers/promises';
import { LIMITS, type PartyView } from '@raiders/protocol';
import { hostParty, joinParty, type Partygoer } from '../../support/party.ts';
import { HeadlessPlayer } from '../../support/player.ts';
import { Racer, Tally } from '../../support/racer.ts';
import { until } from '../../support/until.ts';
import { defer, withCleanup } from '../cleanup.ts';
import { DATABASES, startGameServer, type Server } from '../load/servers.ts';
import { atMost, percentile, ratio, show, type Options, type Row } from '../report.ts';

const JOIN_MS = 10_000;
const MS_PER_LINK = 1000;
const SMALL_PARTY = 20;
/** An empty setting is its default. */
const DEFAULT_LIMITS = {
  SOCKETS_PER_ADDRESS: '',
  REQUESTS_PER_MINUTE: '',
  GUESTS_PER_HOUR: '',
  ROOMS_PER_HOUR: '',
};

/** A full party beside a small one, each on a server of its own, at the same instant. */
export async function measureParty({ players = LIMITS.partyPlayers }: Options): Promise<Row[]> {
  const rows: Row[] = [];
  for (const database of DATABASES) {
    const [full, small] = await withCleanup(async () => {
      const servers = [
        await startGameServer(database, DEFAULT_LIMITS),
        await startGameServer(database, DEFAULT_LIMITS),
      ] as const;
      return Promise.all([throwParty(servers[0], players), throwParty(servers[1], SMALL_PARTY)]);
    });
    const named = (what: string) => `Party of ${players}, ${database}: ${what}`;
    rows.push(
      atMost(named('refused at the door'), full.refused, 0, ''),
      atMost(named('first to last board'), full.spreadMs, 300, ' ms'),
      atMost(named('clock run before the board'), full.lostClockMs, 0, ' ms'),
      atMost(
        named('acknowledgement p99'),
        percentile(full.ackMs, 0.99),
        100,
        ' ms',
        `${show(full.ackMs.length)} links`,
      ),
      atMost(named('links lost'), full.lost, 0, ''),
      atMost(named('age of the standings'), full.oldestMs, 1500, ' ms'),
      ratio(
        named(`CPU a player, against ${SMALL_PARTY}`),
        [[full.cpuMs], [small.cpuMs]],
        'ms',
        1.5,
      ),
      ratio(
        named(`bytes a player, against ${SMALL_PARTY}`),
        [[full.kilobytes], [small.kilobytes]],
        'KB',
        1.5,
      ),
    );
  }
  return rows;
}

/** One round, from the first knock at the door to the podium. */
async function throwParty(server: Server, players: number) {
  const tally = new Tally();
  const ackedAt: number[] = [];
  const boards: { at: number; elapsed: number }[] = [];
  let [bytes, shownLinks, oldestMs] = [0, 0, 0];

  function arrive(): Promise<HeadlessPlayer> {
    const player = new HeadlessPlayer(server.url);
    const openSocket = player.openSocket.bind(player);
    player.openSocket = () => openSocket().on('message', (data: Buffer) => (bytes += data.length));
    defer(() => player.close());
    return player.becomeGuest();
  }

  /** Until this view came, the screen lacked every link after those that it had shown. */
  function noteAge({ race }: PartyView): void {
    if (!race) return;
    oldestMs = Math.max(oldestMs, performance.now() - (ackedAt[shownLinks] ?? Infinity));
    shownLinks = race.links;
  }

  function play({ player, view }: Partygoer): Promise<void> {
    let hasBoard = false;
    const racer = new Racer(player, () => MS_PER_LINK * (0.5 + Math.random()), tally);
    return racer.race(view.me?.matchId ?? '', undefined, (match) => {
      const now = performance.now();
      if (match.run && !hasBoard) hasBoard = boards.push({ at: now, elapsed: match.elapsed() }) > 0;
      while (ackedAt.length < tally.acknowledged) ackedAt.push(now);
    });
  }

  const host = await hostParty(await arrive(), { rounds: 1 }, noteAge);
  const before = await server.usage();
  const knocks = await Promise.allSettled(
    Array.from({ length: players }, async (_, index) => {
      await pause((JOIN_MS * index) / players);
      return joinParty(await arrive(), host.code, `Guest ${index}`);
    }),
  );
  const guests = knocks.flatMap((knock) => (knock.status === 'fulfilled' ? [knock.value] : []));
  await host.steer({ kind: 'start' });
  await until(() => guests.every(({ view }) => view.me?.matchId));
  const pairs = guests[0]?.view.race?.pairs ?? NaN;
  await Promise.all(guests.map(play));
  await until(() => host.view.phase === 'podium');
  const after = await server.usage();

  const arrivals = boards.map(({ at }) => at);
  return {
    refused: players - guests.length,
    spreadMs: Math.max(...arrivals) - Math.min(...arrivals),
    lostClockMs: Math.max(...boards.map(({ elapsed }) => elapsed)),
    ackMs: tally.ackMs,
    lost: guests.length * pairs - tally.acknowledged,
    oldestMs,
    cpuMs: (after.cpuMicros - before.cpuMicros) / 1000 / players,
    kilobytes: bytes / 1000 / players,
  };
}
