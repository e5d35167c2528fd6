import { isDeepStrictEqual } from 'node:util';
import { hasEnded, parseLog, type Entry, type Game } from '@raiders/engine';
import { Refusal, type Move } from '@raiders/protocol';
import { Feed, type Subscriber } from '../live/feed.ts';
import { dueBotMove, nextBotTurn } from './bots.ts';
import { extend, nextEventAt, phaseOf, revealDue, type Match, type SeatedRun } from './match.ts';
import type { Matches } from './matches.ts';
import { MATCHES, versionOf, type MatchUpdate } from './store.ts';
import { isBoardRevealed, progressOf, seesLog, viewerOf, viewOf, type Viewer } from './view.ts';
import { RunWriter } from './writer.ts';

/** The longest that a timer can be set for. */
const LONGEST_WAIT_MS = 2 ** 31 - 1;

/** Lets sockets follow matches, and keeps the followed ones on time. */
export function defineMatchFeed(matches: Matches): void {
  const { feeds, jobs, limits, metrics } = matches.context;
  const followed = feeds.define(MATCHES, { open: (id) => new MatchFeed(matches, id) });
  metrics.gauge('matches_followed', 'Matches that sockets here follow', () => followed.size);
  // Each feed has its own timer. This is a fallback in case the clock jumps.
  jobs.every(limits.pollMs, 'Advancing matches', () => followed.forEach((feed) => feed.tick()));
}

/**
 * Whether `stored` is newer. A late log can replace a resignation with a link, which keeps the
 * version.
 */
const isLater = (stored: Match, known: Match): boolean =>
  versionOf(stored) > versionOf(known) ||
  (stored.settled && stored.runs[0]?.game.pairsLeft === 0 && known.runs[0]?.game.resigned === true);

/** A match as this node knows it, and the sockets that play in it or watch it. */
class MatchFeed extends Feed<Viewer, Match, MatchUpdate> {
  #match: Match | null = null;
  #started = false;
  /** The end of the last absence that was known when the match was read. */
  #readAfter = -Infinity;
  #wakeAt = Infinity;
  #timer: NodeJS.Timeout | undefined;
  #starting: Promise<void> | null = null;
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

  async addSubscriber(subscriber: Subscriber): Promise<void> {
    const { context } = this.matches;
    if (!this.#started && context.clock.now() >= this.match.startsAt) await this.#start();
    const viewer = await viewerOf(context, this.match, subscriber.playerId);
    this.subscribers.set(subscriber, viewer);
    this.#show(subscriber, viewer);
  }

  override move(subscriber: Subscriber, move: Move, now: number): void {
    if (this.subscribers.get(subscriber)?.seat !== move.seat) throw new Refusal('not-your-seat');
    const writer = (this.#writers[move.seat] ??= new RunWriter(this.matches, this, move.seat));
    writer.submit({ subscriber, move, now });
  }

  /** Takes in entries that this node has just committed, and passes them on to the others. */
  committed(update: MatchUpdate, game: Game): void {
    this.#accept(update, game);
    this.matches.context.feeds.publishToOthers(MATCHES, this.id, update);
  }

  override receive(update: MatchUpdate): boolean {
    return !this.#match?.settled && this.#accept(update);
  }

  override close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  tick(): void {
    const { jobs, limits, clock } = this.matches.context;
    const now = clock.now();
    if (now < this.#wakeAt) return;
    if (!this.#started) {
      // Try again later, in case the database is down.
      this.#setTimer(now + limits.pollMs);
      return void jobs.run('Starting a match', () => this.#start());
    }
    const { match } = this;
    const elapsed = now - match.startsAt;
    revealDue(match, elapsed, (run, entries) => this.#announce(run, entries));
    if (phaseOf(match, now, limits) !== 'over') return this.#moveBot(now);

    // Check again later, in case this node is behind or the database is down.
    this.#setTimer(now + limits.pollMs);
    if (this.#settling) return;
    this.#settling = true;
    void jobs
      .run('Settling', () => this.matches.settleIfOver(this.id, match))
      .then(() => (this.#settling = false));
  }

  /** An absence puts a start off without changing the version, so polling does not notice. */
  get #mayBePostponed(): boolean {
    return !this.match.settled && this.#readAfter < this.matches.context.uptime.returnedAt;
  }

  get #mayStart(): boolean {
    return isBoardRevealed(this.matches.context, this.match) && !this.#mayBePostponed;
  }

  /** Shows the board, unless an absence has put the start off. See `isBoardRevealed`. */
  #start(): Promise<void> {
    const { context } = this.matches;
    const start = async () => {
      await context.uptime.confirm(Math.min(this.match.startsAt, context.clock.now()));
      if (this.#mayBePostponed) await this.refresh();
      if (!this.#started && this.#mayStart) {
        this.#started = true;
        this.subscribers.forEach((viewer, subscriber) => this.#show(subscriber, viewer));
      }
      this.#schedule();
    };
    return (this.#starting ??= start().finally(() => (this.#starting = null)));
  }

  /** Commits the move of a battle's bot, if one is due, and then schedules the next event. */
  #moveBot(now: number): void {
    const { appender, context } = this.matches;
    const due = dueBotMove(this.match, now - this.match.startsAt, context.limits);
    if (!due) return this.#schedule();
    // Try again later, in case the database is down.
    this.#setTimer(now + context.limits.pollMs);
    if (this.#movingBot) return;
    this.#movingBot = true;
    const [{ id, seat }, { entry, game }] = due;
    const seq = game.head - 1;
    const entries = [entry];
    void context.jobs
      .run('Moving a bot', async () => {
        if (await appender.append({ runId: id, head: seq, entries }))
          this.committed({ seat, seq, entries }, game);
        else await this.refresh();
        this.#schedule();
      })
      .then(() => (this.#movingBot = false));
  }

  protected async read(): Promise<void> {
    const { uptime } = this.matches.context;
    await uptime.confirm();
    const { returnedAt } = uptime;
    const stored = await this.matches.load(this.id, this.#match ?? undefined);
    if (!stored) throw new Refusal('not-found');
    this.#readAfter = returnedAt;
    await this.applySnapshot(stored);
  }

  override async applySnapshot(stored: Match): Promise<void> {
    const known = this.#match;
    const isPostponed = known?.startsAt !== stored.startsAt;
    const playing = known && !known.settled && !stored.settled && !isPostponed;
    const isNewer = !playing && (!known || isPostponed || isLater(stored, known));
    let reseated = false;
    if (isNewer) {
      const { context } = this.matches;
      revealDue(stored, context.clock.now() - stored.startsAt);
      this.#match = stored;
      this.#started = this.#mayStart;
    }
    for (const { seat, log, racer, playerId } of stored.runs) {
      if (playing) this.#accept({ seat, seq: 0, entries: parseLog(log) });
      const run = this.match.runs[seat];
      if (!run || (run.playerId === playerId && isDeepStrictEqual(run.racer, racer))) continue;
      Object.assign(run, { racer, playerId });
      reseated = true;
    }
    this.#schedule();
    if (isNewer || reseated) await this.#resendViews();
  }

  /**
   * Sends everybody the whole view again, since the end of a match or a new owner of a seat can
   * change what they may see.
   */
  async #resendViews(): Promise<void> {
    for (const subscriber of [...this.subscribers.keys()]) {
      const viewer = await viewerOf(this.matches.context, this.match, subscriber.playerId);
      if (!this.subscribers.has(subscriber)) continue;
      this.subscribers.set(subscriber, viewer);
      this.#show(subscriber, viewer);
    }
  }

  /**
   * Appends entries that may overlap what we have, since they can arrive twice. Returns false if
   * some before them are missing.
   */
  #accept({ seat, seq, entries }: MatchUpdate, game?: Game): boolean {
    const run = this.#match?.runs[seat];
    if (!run || seq > run.game.head) return false;
    const { head } = run.game;
    if (seq + entries.length <= head) return true;
    const fresh = entries.slice(head - seq);
    extend(run, fresh, game);
    this.#announce(run, fresh);
    // Reschedule only if needed. Links before the last do not change when a match ends, except in a
    // battle, where bots react.
    if (
      hasEnded(run.game) ||
      run.game.battle ||
      fresh.some(({ command }) => command.kind !== 'link')
    )
      this.#schedule();
    return true;
  }

  /** Sends the run's latest entries to the subscribers. */
  #announce(run: SeatedRun, entries: Entry[]): void {
    const { topic, match } = this;
    const { seat } = run;
    const seq = run.game.head - entries.length;
    for (const [subscriber, viewer] of this.subscribers) {
      subscriber.send(
        seesLog(match, viewer, run)
          ? { type: 'entries', topic, seat, seq, entries }
          : { type: 'progress', topic, seat, progress: progressOf(run) },
      );
    }
  }

  #show(subscriber: Subscriber, viewer: Viewer): void {
    const match = viewOf(this.matches.context, this.match, viewer, this.#started);
    subscriber.send({ type: 'match', topic: this.topic, match });
  }

  #schedule(): void {
    const { match } = this;
    const botAt = nextBotTurn(match)?.move.at ?? Infinity;
    const next = this.#started
      ? Math.min(botAt, nextEventAt(match, this.matches.context.limits))
      : 0;
    const wakeAt = match.settled ? Infinity : match.startsAt + next;
    if (wakeAt !== this.#wakeAt) this.#setTimer(wakeAt);
  }

  #setTimer(at: number): void {
    const { clock, jobs } = this.matches.context;
    this.#wakeAt = at;
    clearTimeout(this.#timer);
    if (at === Infinity || this.#closed) return;
    // A timer can fire a moment early.
    const onTimer = () => (clock.now() < at ? this.#setTimer(at) : this.tick());
    this.#timer = setTimeout(
      () => jobs.run('Advancing a match', onTimer),
      Math.max(1, Math.min(at - clock.now(), LONGEST_WAIT_MS)),
    );
  }
}
