import { isProp, type Entry, type Game } from '@raiders/engine';
import { Refusal } from '@raiders/protocol';
import type { Follower } from '../live/feed.ts';
import { judge, type Arrival } from './judge.ts';
import type { Match, SeatedRun } from './match.ts';
import type { Matches } from './matches.ts';
import type { MatchNews } from './store.ts';

interface Submission extends Arrival {
  readonly follower: Follower;
}

/** What a writer needs of the match's feed. */
interface LiveMatch {
  readonly topic: string;
  readonly match: Match;
  refresh(): Promise<void>;
  committed(news: MatchNews, game: Game): void;
}

/** Takes one seat's moves in order: judges them, commits them, and only then answers. */
export class RunWriter {
  #inbox: Submission[] = [];
  /** How many of the waiting moves came in before the last reading of the database. */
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
    // Judged together, a batch's moves find the rules still in the processor's cache.
    await this.matches.appender.nextBatch();
    try {
      for (let first; (first = this.#inbox[0]);) {
        const answered = await this.#answer(first);
        this.#inbox.splice(0, answered);
        this.#rechecked = Math.max(0, this.#rechecked - answered);
      }
    } catch (error) {
      // Nothing was acknowledged, so the players send these again.
      this.#rechecked = 0;
      for (const { follower, move } of this.#inbox.splice(0))
        follower.refuse(error, move.topic, move.seq);
    }
  }

  /** Returns how many moves it has dealt with: none if it has read the run again instead. */
  async #answer(first: Submission): Promise<number> {
    const { match, topic } = this.live;
    const { seat } = this;
    const { follower, move } = first;
    const run = match.runs[seat] as SeatedRun;
    const verdict = judge(match, run, run.game, first, this.matches.context.limits);

    if (verdict.is === 'repeat') {
      follower.send({ type: 'entries', topic, seat, seq: move.seq, entries: [verdict.entry] });
      return 1;
    }
    if (verdict.is === 'refused') {
      // Another node may have extended this run, so no refusal rests on the cache alone.
      if (this.#rechecked === 0) return this.#reread();
      follower.refuse(new Refusal(verdict.code), topic, move.seq);
      return 1;
    }

    const { entries, game } = this.#gather(match, run, verdict);
    try {
      const append = { runId: run.id, head: move.seq, entries };
      if (!(await this.matches.commit(match, run, append))) return await this.#reread();
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'no-prop') throw error;
      follower.refuse(error, topic, move.seq);
      return 1;
    }
    this.matches.context.metrics.entries.inc(entries.length);
    this.live.committed({ seat, seq: move.seq, entries }, game);
    return entries.length;
  }

  /** Adds the legal moves that wait behind the first. A prop travels alone: a bag may pay for it. */
  #gather(match: Match, run: SeatedRun, first: { entry: Entry; game: Game }) {
    const entries = [first.entry];
    let { game } = first;
    for (let next; !isProp(first.entry.command.kind) && (next = this.#inbox[entries.length]);) {
      const verdict = judge(match, run, game, next, this.matches.context.limits);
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
