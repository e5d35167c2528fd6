import type { Limits } from '@raiders/protocol';

/** How many slow reviews in a row mean overload. One alone may just be a stalled disk. */
const STRAINED_REVIEWS = 2;
/** The limit rises slowly, since everybody who was turned away is waiting to come in. */
const GROWTH_PER_REVIEW = 1.005;

/**
 * Estimates how many players this node can serve. When moves start to queue, it stops admitting
 * more players, so that newcomers wait instead of those who are playing.
 */
export class Capacity {
  /** How many sockets each player has open. */
  readonly #sockets = new Map<string, number>();
  #ceiling = Infinity;
  #strained = 0;
  #moves = 0;
  #waitedMs = 0;

  constructor(
    private readonly limits: Limits,
    private readonly isPlaying: (playerId: string) => Promise<boolean>,
  ) {}

  get isFull(): boolean {
    return this.#sockets.size >= this.#ceiling;
  }

  socketsOf(playerId: string): number {
    return this.#sockets.get(playerId) ?? 0;
  }

  countSocket(playerId: string, change: 1 | -1): void {
    const total = this.socketsOf(playerId) + change;
    if (total > 0) this.#sockets.set(playerId, total);
    else this.#sockets.delete(playerId);
  }

  noteCommit(moves: number, waitedMs: number): void {
    this.#moves += moves;
    this.#waitedMs += moves * waitedMs;
  }

  /** Called once a poll. */
  review(): void {
    const { strainedWaitMs, playersAlwaysAdmitted } = this.limits;
    this.#strained = this.#waitedMs > this.#moves * strainedWaitMs ? this.#strained + 1 : 0;
    this.#moves = this.#waitedMs = 0;
    if (this.#strained === 0) this.#ceiling *= GROWTH_PER_REVIEW;
    else if (this.#strained >= STRAINED_REVIEWS)
      this.#ceiling = Math.max(playersAlwaysAdmitted, Math.min(this.#ceiling, this.#sockets.size));
  }

  /** A full node still serves those who are here, and those who have a game to come back to. */
  async admits(playerId: string | undefined): Promise<boolean> {
    if (!this.isFull) return true;
    return playerId !== undefined && (this.#sockets.has(playerId) || this.isPlaying(playerId));
  }
}
