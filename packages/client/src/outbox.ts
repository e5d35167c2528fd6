// The queue of moves that the server does not have yet. Each match has a storage key of its own, so
// tabs never overwrite each other's entries. The server ignores repeats, so any tab may send them.
// Later releases read these entries: fields may be added, and never changed.
import {
  formatLog,
  parseLog,
  ROUTE,
  type Bag,
  type Board,
  type LevelResult,
  type Rules,
} from '@raiders/engine';
import { PLAY_LIMITS, type Receipt, Refusal, type Unsent, type ErrorCode } from '@raiders/protocol';
import type { Api } from './api.ts';
import { readJson, writeJson, type DeviceStorage } from './storage.ts';

/** Moves in a match that the server runs, from the place `seq` in their log on. */
interface WaitingMoves {
  readonly id: string;
  readonly seq: number;
  /** In the format of `parseLog`. */
  readonly log: string;
  /** Entries are sent in this order. */
  readonly queuedAt: number;
}

/** A game of a level that the device has run by itself. Its log is complete. */
export interface WaitingGame extends WaitingMoves, LevelResult {
  /** An account's id, or `guest`. It is sent only while that player is signed in. */
  readonly owner: string;
  readonly level: number;
  readonly relaxed: boolean;
  readonly used: Bag;
  /** Missing if the server started the match. */
  readonly boardId?: string;
  /** Set while the game is being played. It is sent only after that. */
  readonly inPlay?: { readonly rules: Rules; readonly board: Board; readonly startedAt?: number };
  /** Why the server would not take it. */
  readonly refusal?: ErrorCode;
}

type Waiting = WaitingMoves | WaitingGame;

/** What the queue needs of the offline journey, which loads later than it does. */
interface GameListener {
  owner(): string;
  /** The server has taken a game, or refused it. The listener updates the queue. */
  onAnswer(game: WaitingGame, refusal?: ErrorCode): void;
}

const PREFIX = 'unsent.';

/** Refusals that every other entry would get too. */
const STOPS_THE_QUEUE: readonly string[] = [
  'unavailable',
  'busy',
  'too-fast',
  'no-session',
  'banned',
];

/** Refusals that the same entry may not get next time. */
const TEMPORARY: readonly string[] = [...STOPS_THE_QUEUE, 'internal', 'early'];

const codeOf = (error: unknown): ErrorCode =>
  error instanceof Refusal ? error.code : 'unavailable';

/**
 * Whether to keep an entry and send it again. Moves have no owner, so `not-your-seat` may only mean
 * that their player is signed out for now.
 */
export const isRetryable = (error: unknown, isGame = false): boolean =>
  TEMPORARY.includes(codeOf(error)) || (!isGame && codeOf(error) === 'not-your-seat');

/** A game of a locked level is not lost: it is sent again once an earlier level is cleared. */
export const isLost = ({ refusal }: WaitingGame): boolean =>
  refusal !== undefined && refusal !== 'level-locked';

const isGame = (waiting: Waiting): waiting is WaitingGame => 'level' in waiting;

function unsentOf({ seq, log }: Waiting): Unsent {
  return { seq, entries: parseLog(log).map(({ command, at }) => ({ command, at })) };
}

export class Outbox {
  /** Until this is set, games stay in the queue. */
  gameListener: GameListener | undefined;

  #flushing: Promise<boolean> | null = null;

  /** `onAnswer` is called with the server's final answer to some moves. */
  constructor(
    private readonly api: Api,
    private readonly storage: DeviceStorage,
    private readonly onAnswer: (answer: Receipt | Refusal) => void = () => {},
  ) {}

  /** Oldest first. */
  get entries(): Waiting[] {
    return this.storage
      .keys()
      .flatMap((key) => (key.startsWith(PREFIX) && readJson<Waiting>(this.storage, key)) || [])
      .sort((a, b) => a.queuedAt - b.queuedAt);
  }

  /** Every player's, oldest first. */
  get games(): WaitingGame[] {
    return this.entries.filter(isGame);
  }

  findGame(id: string): WaitingGame | undefined {
    const waiting = this.#get(id);
    return waiting && isGame(waiting) ? waiting : undefined;
  }

  findMoves(id: string): Unsent | undefined {
    const waiting = this.#get(id);
    return waiting && !isGame(waiting) ? unsentOf(waiting) : undefined;
  }

  put(waiting: Waiting): void {
    writeJson(this.storage, PREFIX + waiting.id, waiting);
  }

  remove(id: string): void {
    this.storage.set(PREFIX + id, null);
  }

  /** Does nothing if another tab has taken the match over. */
  putMoves(id: string, { seq, entries }: Unsent): void {
    if (!this.findGame(id)) this.put({ id, seq, log: formatLog(entries), queuedAt: Date.now() });
  }

  /** The server's log now has `head` entries. Moves beyond that may be another tab's, and stay. */
  removeMoves(id: string, head = Infinity): void {
    const moves = this.findMoves(id);
    if (moves && moves.seq + moves.entries.length <= head) this.remove(id);
  }

  /** Rejects with the server's refusal. */
  async sendMoves(id: string, body: Unsent): Promise<void> {
    let answer: Receipt | Refusal;
    try {
      answer = await this.api('POST /api/matches/:id/log', { params: { id }, body });
    } catch (error) {
      if (isRetryable(error)) throw error;
      answer = error as Refusal;
    }
    this.removeMoves(id, body.seq + body.entries.length);
    this.onAnswer(answer);
    if (answer instanceof Refusal) throw answer;
  }

  /** Sends every entry that is ready, oldest first. False if the server cannot take them now. */
  flush(): Promise<boolean> {
    return (this.#flushing ??= this.#sendAll().finally(() => (this.#flushing = null)));
  }

  async #sendAll(): Promise<boolean> {
    const tried = new Set<string>();
    // Once a level is refused as locked, later levels are too, until some clear gets through.
    let lockedFrom = Infinity;
    const isDue = (one: Waiting) => {
      if (tried.has(one.id)) return false;
      if (!isGame(one)) return true;
      const isReady = one.owner === this.gameListener?.owner() && !one.inPlay && !isLost(one);
      return isReady && (!one.refusal || ROUTE.indexOf(one.level) < lockedFrom);
    };

    // The queue is read again for each entry, since play goes on meanwhile, in other tabs too.
    while (true) {
      const next = this.entries.find(isDue);
      if (!next) return true;
      const sent = isGame(next) ? this.#sendGame(next) : this.sendMoves(next.id, unsentOf(next));
      const refusal = await sent.then(() => null, codeOf);
      if (refusal && STOPS_THE_QUEUE.includes(refusal)) return false;

      if (isGame(next) && refusal === 'level-locked')
        lockedFrom = Math.min(lockedFrom, ROUTE.indexOf(next.level));
      else tried.add(next.id);
      if (isGame(next) && next.clear && !refusal) lockedFrom = Infinity;
      // Drop moves whose player has not signed in again. By now the server would refuse them.
      if (!isGame(next) && Date.now() - next.queuedAt > PLAY_LIMITS.idleRunMs)
        this.removeMoves(next.id);
    }
  }

  async #sendGame(game: WaitingGame): Promise<void> {
    const { id, boardId, relaxed, clear } = game;
    const params = { id };
    const { seq, entries } = unsentOf(game);
    let refusal: ErrorCode | undefined;
    try {
      await (boardId
        ? this.api('PUT /api/campaign/games/:id', { params, body: { boardId, relaxed, entries } })
        : this.api('POST /api/matches/:id/log', {
            params,
            body: { seq, entries },
          }));
    } catch (error) {
      if (isRetryable(error, true)) throw error;
      // Ignore the refusal of a defeat in a match that the server started. The server has ended
      // that match already, so the player loses nothing.
      if (boardId || clear) refusal = codeOf(error);
    }
    // After a sign-in or a sign-out, the answer may be about another player.
    if (game.owner === this.gameListener?.owner()) this.gameListener.onAnswer(game, refusal);
    if (refusal) throw new Refusal(refusal);
  }

  #get(id: string): Waiting | null {
    return readJson(this.storage, PREFIX + id);
  }
}
