import type { Move, ServerMessage } from '@raiders/protocol';

/** A socket, as the feeds see it. */
export interface Follower {
  readonly playerId: string;
  readonly isGuest: boolean;
  send(message: ServerMessage): void;
  /** Tells the player of a `Refusal`. Any other error makes them reconnect and try again. */
  refuse(error: unknown, topic: string, seq?: number): void;
}

/**
 * A kind of thing that sockets follow, each under the topic `<name>:<key>`. A `Reading` is all of
 * one as it is stored, and `News` is what nodes tell each other of it.
 */
export class Topics<Reading = never, News = never> {
  declare readonly carries: { reading: Reading; news: News };

  /** `versionSql` gives the version of `followed.key`, and no row or null if that is gone. */
  constructor(
    readonly name: string,
    readonly versionSql: string,
  ) {}

  of(key: string): string {
    return `${this.name}:${key}`;
  }
}

/** One node's cache of something in the database that its sockets follow. */
export abstract class Feed<Note = unknown, Reading = never, News = never> {
  /** With whatever the feed notes about each. */
  readonly followers = new Map<Follower, Note>();
  /** Followers who are still being admitted. */
  arriving = 0;
  /** As of what followers were last shown. It grows with each change. */
  abstract readonly version: number;

  #reading: Promise<void> | null = null;
  #nextReading: Promise<void> | null = null;

  constructor(readonly topic: string) {}

  /** Resolves after a reading that began after this call. Calls that overlap share one. */
  refresh(): Promise<void> {
    if (!this.#reading) return (this.#reading = this.read().finally(() => (this.#reading = null)));
    const again = () => {
      this.#nextReading = null;
      return this.refresh();
    };
    return (this.#nextReading ??= this.#reading.then(again, again));
  }

  /** Reads the database and shows followers what has changed. Throws a `Refusal` if it is gone. */
  protected abstract read(): Promise<void>;

  /** Does the same with a reading that it is handed, which may be older than its last. */
  adopt?(reading: Reading): void | Promise<void>;

  /** Shows a follower the whole view, and what changes from then on. */
  abstract admit(follower: Follower): void | Promise<void>;

  dismiss(follower: Follower): void {
    this.followers.delete(follower);
  }

  /** Takes news from the bus. Returns false if it needs a reading to make sense. */
  hear?(news: News): boolean;

  /** Takes a follower's move, which came in at `now`. */
  move?(follower: Follower, move: Move, now: number): void;

  /** Its last follower has gone. */
  close?(): void;

  protected broadcast(message: ServerMessage): void {
    for (const follower of this.followers.keys()) follower.send(message);
  }
}
