import { Feed, type Follower } from '../live/feed.ts';
import type { Parties } from './parties.ts';
import { PARTIES, readParty, type Reading } from './store.ts';
import { viewsOf } from './view.ts';

/** However fast people join, the others hear of it no more often than this. */
const QUIET_MS = 400;

export function definePartyFeed(parties: Parties): void {
  const { feeds, jobs, limits } = parties.context;
  const followed = feeds.define(PARTIES, { open: (code) => new PartyFeed(parties, code) });
  jobs.every(limits.pollMs, 'Following parties', () =>
    Promise.all([...followed.values()].map((feed) => feed.tick())),
  );
}

/** Links raise no version. During a round the standings are read and sent once a second instead. */
class PartyFeed extends Feed {
  #reading: Reading | null = null;
  #views: ReturnType<typeof viewsOf> | null = null;
  #sentAt = -Infinity;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly parties: Parties,
    private readonly code: string,
  ) {
    super(PARTIES.of(code));
  }

  get version(): number {
    return this.#reading?.version ?? -1;
  }

  admit(follower: Follower): void {
    this.followers.set(follower, null);
    this.#show(follower);
  }

  override close(): void {
    clearTimeout(this.#timer);
  }

  async tick(): Promise<void> {
    if (this.#reading?.party.phase.is !== 'round') return;
    await this.refresh();
    this.#showAll();
    if (this.#views?.allDone) await this.parties.advance(this.code);
  }

  protected async read(): Promise<void> {
    const { db, clock } = this.parties.context;
    const before = this.#reading;
    const reading = (this.#reading = await readParty(db.sql, this.code));
    this.#views = viewsOf(this.code, reading, clock.now());
    if (!before || reading.version === before.version) return;
    const waitMs = this.#sentAt + QUIET_MS - performance.now();
    if (waitMs <= 0 || reading.party.phase.is !== before.party.phase.is) this.#showAll();
    else this.#timer ??= setTimeout(() => this.#showAll(), waitMs);
  }

  #showAll(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#sentAt = performance.now();
    for (const follower of this.followers.keys()) this.#show(follower);
  }

  #show(follower: Follower): void {
    const party = this.#views?.viewFor(follower.playerId);
    if (party) follower.send({ type: 'party', topic: this.topic, party });
  }
}
