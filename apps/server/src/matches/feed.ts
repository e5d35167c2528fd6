import { hasEnded, parseLog, type Entry, type Game } from '@raiders/engine';
import { Refusal, type Move } from '@raiders/protocol';
import { Feed, type Follower } from '../platform/feed.ts';
import { extend, nextEventAt, revealNext, settlesAt, type Match, type Run } from './match.ts';
import type { Matches } from './matches.ts';
import { loadMatch, matchTopic } from './store.ts';
import { progressOf, seesLog, viewerOf, viewOf, type Viewer } from './view.ts';
import { RunWriter } from './writer.ts';

interface News {
  readonly seat: number;
  readonly seq: number;
  readonly entries: Entry[];
}

/** Above any sum of heads. */
const SETTLED_VERSION = 1_000_000;

/** Lets sockets follow matches, and keeps the followed ones on time. */
export function defineMatchFeed(matches: Matches): void {
  const { feeds, jobs, limits } = matches.context;
  feeds.define('match', {
    versionSql: `SELECT CASE WHEN bool_or(open) THEN sum(head) WHEN count(*) > 0 THEN ${SETTLED_VERSION} END
      FROM "Run" WHERE "matchId" = followed.key`,
    open: (id) => new MatchFeed(matches, id),
  });
  // Each feed's timer makes it prompt. This makes it right, should the clock jump.
  jobs.every(limits.pollMs, 'Advancing matches', () => {
    for (const feed of feeds.ofKind('match')) if (feed instanceof MatchFeed) feed.tick();
  });
}

/** A match as this node knows it, and the sockets that play in it or watch it. */
export class MatchFeed extends Feed<Viewer> {
  #match: Match | null = null;
  #started = false;
  #wakeAt = Infinity;
  #timer: NodeJS.Timeout | undefined;
  #settling = false;
  #closed = false;
  readonly #writers: RunWriter[] = [];

  constructor(
    private readonly matches: Matches,
    private readonly id: string,
  ) {
    super(matchTopic(id));
  }

  get match(): Match {
    if (!this.#match) throw new Refusal('not-found');
    return this.#match;
  }

  get version(): number {
    if (this.#match?.settled) return SETTLED_VERSION;
    return this.#match?.runs.reduce((sum, run) => sum + run.game.head + run.script.length, 0) ?? 0;
  }

  async admit(follower: Follower): Promise<void> {
    const viewer = await viewerOf(this.matches.modes, this.match, follower.playerId);
    this.followers.set(follower, viewer);
    this.#show(follower, viewer);
  }

  play(follower: Follower, move: Move, now: number): void {
    if (this.followers.get(follower)?.seat !== move.seat) throw new Refusal('not-your-seat');
    const writer = (this.#writers[move.seat] ??= new RunWriter(this.matches, this, move.seat));
    writer.submit({ follower, move, elapsed: now - this.match.startsAt });
  }

  /** Takes in entries that this node has just committed, and passes them on to the others. */
  committed(news: News, game: Game): void {
    this.#accept(news, game);
    this.matches.context.bus.publish(this.topic, news);
  }

  override hear(news: unknown): boolean {
    return this.#accept(news as News);
  }

  override close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  tick(): void {
    const { jobs, limits, clock } = this.matches.context;
    const now = clock.now();
    if (now < this.#wakeAt) return;
    const { match } = this;
    if (!this.#started) {
      this.#started = true;
      this.followers.forEach((viewer, follower) => this.#show(follower, viewer));
    }
    const elapsed = now - match.startsAt;
    for (let revealed; (revealed = revealNext(match, elapsed));) this.#announce(...revealed);
    if (elapsed < settlesAt(match, limits)) return this.#plan();

    // If it is still open by then, this node is behind or the database is away.
    this.#wake(now + limits.pollMs);
    if (this.#settling) return;
    this.#settling = true;
    void jobs
      .run('Settling', () => this.matches.settleIfOver(this.id, match))
      .then(() => (this.#settling = false));
  }

  protected async read(): Promise<void> {
    const stored = await loadMatch(this.matches.context.db.sql, this.id, this.#match ?? undefined);
    if (!stored) throw new Refusal('not-found');
    await this.adopt(stored);
  }

  override async adopt(stored: Match): Promise<void> {
    if (!this.#match) {
      const elapsed = this.matches.context.clock.now() - stored.startsAt;
      while (revealNext(stored, elapsed));
      this.#match = stored;
      this.#started = elapsed >= 0;
    } else if (!stored.settled) {
      for (const { seat, log } of stored.runs)
        this.#accept({ seat, seq: 0, entries: parseLog(log) });
    } else {
      // The end of a match can change who may watch it.
      for (const follower of this.followers.keys()) {
        const viewer = await viewerOf(this.matches.modes, stored, follower.playerId);
        if (this.#match.settled) break;
        if (this.followers.has(follower)) this.followers.set(follower, viewer);
      }
      if (this.#match.settled) return;
      this.#match = stored;
      this.followers.forEach((viewer, follower) => this.#show(follower, viewer));
    }
    this.#plan();
  }

  /** Logs only grow, so entries may arrive twice or by several ways. False means a gap. */
  #accept({ seat, seq, entries }: News, game?: Game): boolean {
    const run = this.#match?.runs[seat];
    if (!run || seq > run.game.head) return false;
    const { head } = run.game;
    if (seq + entries.length <= head) return true;
    const fresh = entries.slice(head - seq);
    extend(run, fresh, game);
    this.#announce(run, fresh);
    // Until the last one, links change nothing about when a match ends.
    if (hasEnded(run.game) || fresh.some(({ command }) => command.kind !== 'link')) this.#plan();
    return true;
  }

  /** Tells the followers of the run's latest entries. */
  #announce(run: Run, entries: Entry[]): void {
    const { topic, match } = this;
    const { seat } = run;
    const seq = run.game.head - entries.length;
    for (const [follower, viewer] of this.followers) {
      follower.send(
        seesLog(match, viewer, run)
          ? { type: 'entries', topic, seat, seq, entries }
          : { type: 'progress', topic, seat, progress: progressOf(run) },
      );
    }
  }

  #show(follower: Follower, viewer: Viewer): void {
    const match = viewOf(this.match, viewer, this.matches.context.clock.now());
    follower.send({ type: 'match', topic: this.topic, match });
  }

  #plan(): void {
    const { match } = this;
    const next = this.#started ? nextEventAt(match, this.matches.context.limits) : 0;
    const wakeAt = match.settled ? Infinity : match.startsAt + next;
    if (wakeAt !== this.#wakeAt) this.#wake(wakeAt);
  }

  #wake(at: number): void {
    const { clock, jobs } = this.matches.context;
    this.#wakeAt = at;
    clearTimeout(this.#timer);
    if (at === Infinity || this.#closed) return;
    // A timer can fire a moment early.
    const ring = () => (clock.now() < at ? this.#wake(at) : this.tick());
    this.#timer = setTimeout(
      () => jobs.run('Advancing a match', ring),
      Math.max(1, at - clock.now()),
    );
  }
}
