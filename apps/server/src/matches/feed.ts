import { hasEnded, parseLog, type Entry, type Game } from '@raiders/engine';
import { Refusal, type Move } from '@raiders/protocol';
import { Feed, type Follower } from '../live/feed.ts';
import { dueBotMove, nextBotTurn } from './bots.ts';
import { extend, nextEventAt, phaseOf, revealNext, type Match, type SeatedRun } from './match.ts';
import type { Matches } from './matches.ts';
import { MATCHES, versionOf, type MatchNews } from './store.ts';
import { progressOf, seesLog, viewerOf, viewOf, type Viewer } from './view.ts';
import { RunWriter } from './writer.ts';

/** The longest that a timer can be set for. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** Lets sockets follow matches, and keeps the followed ones on time. */
export function defineMatchFeed(matches: Matches): void {
  const { feeds, jobs, limits, metrics } = matches.context;
  const followed = feeds.define(MATCHES, { open: (id) => new MatchFeed(matches, id) });
  metrics.gauge('matches_followed', 'Matches that sockets here follow', () => followed.size);
  // Each feed's timer makes it prompt. This makes it right, should the clock jump.
  jobs.every(limits.pollMs, 'Advancing matches', () => followed.forEach((feed) => feed.tick()));
}

/** A match as this node knows it, and the sockets that play in it or watch it. */
class MatchFeed extends Feed<Viewer, Match, MatchNews> {
  #match: Match | null = null;
  #started = false;
  #wakeAt = Infinity;
  #timer: NodeJS.Timeout | undefined;
  #settling = false;
  #movingBot = false;
  #closed = false;
  readonly #writers: RunWriter[] = [];

  constructor(
    private readonly matches: Matches,
    private readonly id: string,
  ) {
    super(MATCHES.of(id));
  }

  get match(): Match {
    if (!this.#match) throw new Refusal('not-found');
    return this.#match;
  }

  get version(): number {
    return this.#match ? versionOf(this.#match) : 0;
  }

  async admit(follower: Follower): Promise<void> {
    const viewer = await viewerOf(this.matches.context, this.match, follower.playerId);
    this.followers.set(follower, viewer);
    this.#show(follower, viewer);
  }

  override move(follower: Follower, move: Move, now: number): void {
    if (this.followers.get(follower)?.seat !== move.seat) throw new Refusal('not-your-seat');
    const writer = (this.#writers[move.seat] ??= new RunWriter(this.matches, this, move.seat));
    writer.submit({ follower, move, now });
  }

  /** Takes in entries that this node has just committed, and passes them on to the others. */
  committed(news: MatchNews, game: Game): void {
    this.#accept(news, game);
    this.matches.context.feeds.tellOthers(MATCHES, this.id, news);
  }

  override hear(news: MatchNews): boolean {
    return !this.#match?.settled && this.#accept(news);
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
    if (phaseOf(match, now, limits) !== 'over') return this.#moveBot(now);

    // If it is still open by then, this node is behind or the database is away.
    this.#wake(now + limits.pollMs);
    if (this.#settling) return;
    this.#settling = true;
    void jobs
      .run('Settling', () => this.matches.settleIfOver(this.id, match))
      .then(() => (this.#settling = false));
  }

  /** Commits the move of a battle's bot, if one is due, and then plans what comes next. */
  #moveBot(now: number): void {
    const { appender, context } = this.matches;
    const due = dueBotMove(this.match, now - this.match.startsAt, context.limits);
    if (!due) return this.#plan();
    // Should the database be away.
    this.#wake(now + context.limits.pollMs);
    if (this.#movingBot) return;
    this.#movingBot = true;
    const [{ id, seat }, { entry, game }] = due;
    const [seq, entries] = [game.head - 1, [entry]];
    void context.jobs
      .run('Moving a bot', async () => {
        if (await appender.append({ runId: id, head: seq, entries }))
          this.committed({ seat, seq, entries }, game);
        else await this.refresh();
        this.#plan();
      })
      .then(() => (this.#movingBot = false));
  }

  protected async read(): Promise<void> {
    const stored = await this.matches.load(this.id, this.#match ?? undefined);
    if (!stored) throw new Refusal('not-found');
    await this.adopt(stored);
  }

  override async adopt(stored: Match): Promise<void> {
    const known = this.#match;
    const playing = known && !known.settled && !stored.settled;
    const isNewer = !playing && (!known || versionOf(stored) > versionOf(known));
    let reseated = false;
    if (isNewer) {
      const { clock, limits } = this.matches.context;
      const now = clock.now();
      while (revealNext(stored, now - stored.startsAt));
      this.#match = stored;
      this.#started = phaseOf(stored, now, limits) !== 'countdown';
    }
    for (const { seat, log, racer, playerId } of stored.runs) {
      if (playing) this.#accept({ seat, seq: 0, entries: parseLog(log) });
      const run = this.match.runs[seat];
      if (!run || run.playerId === playerId) continue;
      Object.assign(run, { racer, playerId });
      reseated = true;
    }
    this.#plan();
    if (isNewer || reseated) await this.#showAfresh();
  }

  /** The end of a match, or a new owner of a seat, can change what each follower may see. */
  async #showAfresh(): Promise<void> {
    for (const follower of [...this.followers.keys()]) {
      const viewer = await viewerOf(this.matches.context, this.match, follower.playerId);
      if (!this.followers.has(follower)) continue;
      this.followers.set(follower, viewer);
      this.#show(follower, viewer);
    }
  }

  /** Logs only grow, so entries may arrive twice or by several ways. False means a gap. */
  #accept({ seat, seq, entries }: MatchNews, game?: Game): boolean {
    const run = this.#match?.runs[seat];
    if (!run || seq > run.game.head) return false;
    const { head } = run.game;
    if (seq + entries.length <= head) return true;
    const fresh = entries.slice(head - seq);
    extend(run, fresh, game);
    this.#announce(run, fresh);
    // Until the last one, links change nothing about when a match ends. In a battle, bots react.
    if (
      hasEnded(run.game) ||
      run.game.battle ||
      fresh.some(({ command }) => command.kind !== 'link')
    )
      this.#plan();
    return true;
  }

  /** Tells the followers of the run's latest entries. */
  #announce(run: SeatedRun, entries: Entry[]): void {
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
    const match = viewOf(this.matches.context, this.match, viewer);
    follower.send({ type: 'match', topic: this.topic, match });
  }

  #plan(): void {
    const { match } = this;
    const botAt = nextBotTurn(match)?.move.at ?? Infinity;
    const next = this.#started
      ? Math.min(botAt, nextEventAt(match, this.matches.context.limits))
      : 0;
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
      Math.max(1, Math.min(at - clock.now(), LONGEST_WAIT_MS)),
    );
  }
}
