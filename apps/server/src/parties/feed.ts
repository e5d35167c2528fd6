import { Feed, type Subscriber } from '../live/feed.ts';
import type { Visit } from '../live/presence.ts';
import type { Parties } from './parties.ts';
import { PARTIES, readParty, type Snapshot } from './store.ts';
import { viewsOf } from './view.ts';

/** However fast people join, the view is sent at most this often. */
const QUIET_MS = 400;

export function definePartyFeed(parties: Parties): void {
  const { feeds, jobs, limits } = parties.context;
  const followed = feeds.define(PARTIES, { open: (code) => new PartyFeed(parties, code) });
  jobs.every(limits.pollMs, 'Following parties', () =>
    Promise.all([...followed.values()].map((feed) => feed.tick())),
  );
}

/**
 * Links do not raise the party's version. During a round the standings are read and sent once a
 * second instead.
 */
class PartyFeed extends Feed<Visit> {
  #snapshot: Snapshot | null = null;
  #viewFor: ReturnType<typeof viewsOf> | null = null;
  #sentAt = -Infinity;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly parties: Parties,
    private readonly code: string,
  ) {
    super(PARTIES.of(code));
  }

  get version(): number {
    return this.#snapshot?.version ?? -1;
  }

  addSubscriber(subscriber: Subscriber): void {
    if (!this.subscribers.has(subscriber))
      this.subscribers.set(
        subscriber,
        this.parties.context.presence.arrive(subscriber.playerId, this.topic),
      );
    this.#show(subscriber);
  }

  override removeSubscriber(subscriber: Subscriber): void {
    const visit = this.subscribers.get(subscriber);
    super.removeSubscriber(subscriber);
    if (visit) this.parties.context.presence.depart(visit);
  }

  override close(): void {
    clearTimeout(this.#timer);
  }

  async tick(): Promise<void> {
    if (this.#snapshot?.party.phase.is !== 'round') return;
    await this.refresh();
    this.#showAll();
    if (this.parties.isRoundOver(this.#snapshot)) await this.parties.advance(this.code);
  }

  protected async read(): Promise<void> {
    const { db, clock } = this.parties.context;
    const before = this.#snapshot;
    const snapshot = (this.#snapshot = await readParty(db.sql, this.code));
    this.#viewFor = viewsOf(this.code, snapshot, clock.now());
    if (!before || snapshot.version === before.version) return;
    const waitMs = this.#sentAt + QUIET_MS - performance.now();
    if (waitMs <= 0 || snapshot.party.phase.is !== before.party.phase.is) this.#showAll();
    else this.#timer ??= setTimeout(() => this.#showAll(), waitMs);
  }

  #showAll(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#sentAt = performance.now();
    for (const subscriber of this.subscribers.keys()) this.#show(subscriber);
  }

  #show(subscriber: Subscriber): void {
    const party = this.#viewFor?.(subscriber.playerId);
    if (party) subscriber.send({ type: 'party', topic: this.topic, party });
  }
}
