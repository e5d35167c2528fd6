// The one driver of paced play, for the benchmarks and the fault suite alike.
import { setTimeout as pause } from 'node:timers/promises';
import { MatchClient } from '@raiders/client';
import { hasEnded } from '@raiders/engine';
import { RoomSettings } from '@raiders/protocol';
import { fight } from './battle.ts';
import { HeadlessPlayer, playLinks } from './player.ts';
import { openRoom } from './race.ts';
import { until } from './until.ts';

/** What became of some racers' moves. */
export class Tally {
  sent = 0;
  acknowledged = 0;
  /** Moves that were made after a rival had won, and so were rightly refused. */
  tooLate = 0;
  /** How long each acknowledgement took. */
  readonly ackMs: number[] = [];

  get unanswered(): number {
    return this.sent - this.acknowledged - this.tooLate;
  }
}

/** A player who links at a steady pace, connected or not, through the client that the web app uses. */
export class Racer {
  match: MatchClient | null = null;
  /** When each move that is still unanswered was made. */
  #sentAt: number[] = [];

  #confirmed = 0;

  /** `gapMs` gives the time until the next link. */
  constructor(
    readonly player: HeadlessPlayer,
    private readonly gapMs: () => number,
    private readonly tally = new Tally(),
  ) {}

  /** Resolves once the match is settled or `signal` aborts. Moves in flight are still counted after that. */
  async race(
    matchId: string,
    signal?: AbortSignal,
    onChange?: (match: MatchClient) => void,
  ): Promise<void> {
    const { connection, outbox } = this.player;
    this.match?.close();
    this.#sentAt = [];
    this.#confirmed = 0;
    const match: MatchClient = new MatchClient(
      connection,
      matchId,
      () => {
        this.#countAnswers(match);
        onChange?.(match);
      },
      outbox,
    );
    this.match = match;

    // Racers start out of step, and a timer that runs late does not delay the links after it.
    let due = performance.now() + Math.random() * this.gapMs();
    while (!match.state.view?.settled && !signal?.aborted) {
      await pause(Math.max(1, Math.round(due - performance.now())));
      due += this.gapMs();
      if (!signal?.aborted) this.link();
    }
  }

  /** Makes a link now, after any battle moves that are due. False if there was none to make. */
  link(): boolean {
    const { match } = this;
    if (!match?.run || match.state.view?.settled || hasEnded(match.run.game)) return false;
    const [{ head, battle }, now] = [match.run.game, performance.now()];
    if (battle) fight(match);
    const { links } = match.run.game;
    playLinks(match, 1);
    for (let made = head; made < match.run.game.head; made++) {
      this.#sentAt.push(now);
      this.tally.sent++;
    }
    return match.run.game.links > links;
  }

  #countAnswers({ run, state }: MatchClient): void {
    if (!run) return;
    const { tally } = this;
    for (; this.#confirmed < run.confirmed.head; this.#confirmed++) {
      const sentAt = this.#sentAt.shift();
      if (sentAt === undefined) continue;
      tally.acknowledged++;
      tally.ackMs.push(performance.now() - sentAt);
    }
    const isBeaten = state.progress.some(({ pairsLeft }) => pairsLeft === 0);
    if (isBeaten && (state.refusal || state.view?.settled))
      tally.tooLate += this.#sentAt.splice(0).length;
  }
}

/** Players who race each other again and again. */
export interface Table<R extends Racer = Racer> {
  readonly racers: R[];
  /** Gives the match that all race in, or each racer's own. */
  nextRace(signal: AbortSignal): Promise<string | string[]>;
}

export async function raceOnce(table: Table, signal: AbortSignal): Promise<void> {
  const ids = [await table.nextRace(signal)].flat();
  await Promise.all(
    table.racers.map((racer, seat) => racer.race(ids[seat] ?? String(ids[0]), signal)),
  );
}

/** A tap on Ready is lost with its connection, so a player who waits this long taps again. */
const TAP_AGAIN_MS = 2000;

export async function roomTable<R extends Racer>(
  racers: R[],
  settings: Partial<RoomSettings>,
  bots = 0,
): Promise<Table<R>> {
  const { rooms } = await openRoom(
    racers.map(({ player }) => player),
    settings,
  );
  for (let bot = 0; bot < bots; bot++) rooms[0]?.act({ kind: 'add-bot', pace: 'expert' });
  await until(() => rooms[0]?.view?.members.length === racers.length + bots);

  let last: string | null = null;
  const started = () => rooms[0]?.view?.matchId !== last && rooms[0]?.view?.matchId;
  return {
    racers,
    async nextRace(signal) {
      while (!started()) {
        signal.throwIfAborted();
        for (const room of rooms) room.act({ kind: 'ready', ready: true });
        await until(started, TAP_AGAIN_MS, 50).catch(() => {});
      }
      return (last = String(started()));
    },
  };
}
