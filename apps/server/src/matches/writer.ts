import { isProp, type Entry, type Game } from '@raiders/engine';
import { Refusal, type Move } from '@raiders/protocol';
import type { Subscriber } from '../live/feed.ts';
import { judge, type Arrival } from './judge.ts';
import type { Match, SeatedRun } from './match.ts';
import type { Matches } from './matches.ts';
import type { MatchUpdate } from './store.ts';

interface Submission extends Arrival {
  readonly move: Move;
  readonly subscriber: Subscriber;
}

/** What a writer needs of the match's feed. */
interface LiveMatch {
  readonly topic: string;
  readonly match: Match;
  refresh(): Promise<void>;
  committed(update: MatchUpdate, game: Game): void;
}

/** Takes one seat's moves in order: judges them, commits them, and only then answers. */
export class RunWriter {
  #inbox: Submission[] = [];
  /** How many of the waiting moves arrived before the last read of the database. */
  #rechecked = 0;

  constructor(
    private readonly matches: Matches,
    private readonly live: LiveMatch,
    private readonly seat: number,
  ) {}

  submit(submission: Submission): void {
    if (this.#inbox.length >= this.matches.context.limits.messageBurst)
      throw new Refusal('too-fast');
    // As a job, so that a node that is stopping waits for it.
    if (this.#inbox.push(submission) === 1)
      void this.matches.context.jobs.run('Writing a run', () => this.#drain());
  }

  async #drain(): Promise<void> {
    // Wait for the batch, since judging many moves in a row keeps the rules' code in the
    // processor's cache.
    await this.matches.appender.nextBatch();
    try {
      while (this.#inbox[0]) {
        const answered = await this.#answer(this.#inbox[0]);
        this.#inbox.splice(0, answered);
        this.#rechecked = Math.max(0, this.#rechecked - answered);
      }
    } catch (error) {
      // Nothing was acknowledged, so the players send these again.
      this.#rechecked = 0;
      for (const { subscriber, move } of this.#inbox.splice(0))
        subscriber.refuse(error, move.topic, move.seq);
    }
  }

  /** Returns how many moves it has answered, which is none if it had to read the run again. */
  async #answer(first: Submission): Promise<number> {
    const { context } = this.matches;
    if (!context.uptime.isCurrent) await context.uptime.confirm();
    const { match, topic } = this.live;
    const { seat } = this;
    const { subscriber, move } = first;
    const run = match.runs[seat] as SeatedRun;
    const verdict = judge(context, match, run, { entries: [], game: run.game }, first);

    if (verdict.is === 'repeat') {
      subscriber.send({ type: 'entries', topic, seat, seq: move.seq, entries: [verdict.entry] });
      return 1;
    }
    if (verdict.is === 'refused') {
      // Another node may have extended this run, so no refusal rests on the cache alone.
      if (this.#rechecked === 0) return this.#reread();
      subscriber.refuse(new Refusal(verdict.code), topic, move.seq);
      return 1;
    }

    const { entries, game } = this.#gather(match, run, verdict);
    try {
      const append = { runId: run.id, head: move.seq, entries };
      if (!(await this.matches.commit(match, run, append))) return await this.#reread();
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'no-prop') throw error;
      subscriber.refuse(error, topic, move.seq);
      return 1;
    }
    context.metrics.entries.inc(entries.length);
    this.live.committed({ seat, seq: move.seq, entries }, game);
    return entries.length;
  }

  /**
   * Adds the legal moves that are queued behind the first. A prop is committed alone, since the bag
   * may have to pay for it.
   */
  #gather(match: Match, run: SeatedRun, first: { entry: Entry; game: Game }) {
    const entries = [first.entry];
    let { game } = first;
    if (isProp(first.entry.command.kind)) return { entries, game };
    for (const next of this.#inbox.slice(1)) {
      const verdict = judge(this.matches.context, match, run, { entries, game }, next);
      if (verdict.is !== 'legal' || isProp(next.move.command.kind)) break;
      entries.push(verdict.entry);
      game = verdict.game;
    }
    return { entries, game };
  }

  async #reread(): Promise<0> {
    const waiting = this.#inbox.length;
    await this.live.refresh();
    this.#rechecked = waiting;
    return 0;
  }
}
