import type { Move, ServerMessage } from '@raiders/protocol';

/** A socket, as the feeds see it. */
export interface Subscriber {
  readonly playerId: string;
  readonly isGuest: boolean;
  readonly deviceId: string;
  send(message: ServerMessage): void;
  /** Tells the player of a `Refusal`. Any other error makes them reconnect and try again. */
  refuse(error: unknown, topic: string, seq?: number): void;
}

/**
 * A kind of thing that sockets follow, each under the topic `<name>:<key>`. `Snapshot` is the type
 * of its whole stored state, and `Update` is the type of what nodes send each other about it.
 */
export class Topics<Snapshot = never, Update = never> {
  declare readonly carries: { snapshot: Snapshot; update: Update };

  /**
   * `versionSql` selects the version of `followed.key`. It gives no row, or null, if that has been
   * deleted.
   */
  constructor(
    readonly name: string,
    readonly versionSql: string,
  ) {}

  of(key: string): string {
    return `${this.name}:${key}`;
  }
}

/** One node's cache of something in the database that its sockets follow. */
export abstract class Feed<SubscriberData = unknown, Snapshot = never, Update = never> {
  /** Maps each subscriber to whatever the feed keeps about them. */
  readonly subscribers = new Map<Subscriber, SubscriberData>();
  /** How many subscribers are still being added. */
  arriving = 0;
  /** The version that subscribers were last sent. It grows with each change. */
  abstract readonly version: number;

  #pendingRead: Promise<void> | null = null;
  #nextRead: Promise<void> | null = null;

  constructor(readonly topic: string) {}

  /** Resolves after a read that began after this call. Calls that overlap share one read. */
  refresh(): Promise<void> {
    if (!this.#pendingRead)
      return (this.#pendingRead = this.read().finally(() => (this.#pendingRead = null)));
    const again = () => {
      this.#nextRead = null;
      return this.refresh();
    };
    return (this.#nextRead ??= this.#pendingRead.then(again, again));
  }

  /**
   * Reads the database and sends subscribers what has changed. Throws a `Refusal` if the thing has
   * been deleted.
   */
  protected abstract read(): Promise<void>;

  /**
   * Like `read`, but from a snapshot that is handed in, and that may be older than the last one.
   */
  applySnapshot?(snapshot: Snapshot): void | Promise<void>;

  /** Sends a subscriber the whole view, and its changes from then on. */
  abstract addSubscriber(subscriber: Subscriber): void | Promise<void>;

  removeSubscriber(subscriber: Subscriber): void {
    this.subscribers.delete(subscriber);
  }

  /** Applies an update from the bus. Returns false if the feed must read the database instead. */
  receive?(update: Update): boolean;

  /** Handles a subscriber's move, which arrived at `now`. */
  move?(subscriber: Subscriber, move: Move, now: number): void;

  /** Called when the last subscriber has gone. */
  close?(): void;

  protected broadcast(message: ServerMessage): void {
    for (const subscriber of this.subscribers.keys()) subscriber.send(message);
  }
}
