import {
  earliestFor,
  formatLog,
  replay,
  sameCommand,
  step,
  type Change,
  type Entry,
  type Game,
  type Played,
} from '@raiders/engine';
import type { Unsent } from '@raiders/protocol';

/** A run as its viewer knows it: the confirmed entries, then any that are still pending. */
export interface Run {
  readonly log: readonly Entry[];
  /** The game after the whole log. */
  readonly game: Game;
  /** The game after the confirmed entries only. Its `head` is their count. */
  readonly confirmed: Game;
  /** What the last entry did. */
  readonly change?: Change;
}

/** Makes `step` and `replay` say what a move changed, so that the screen can animate it. */
export const REPORT = { report: true };

export const openRun = (game: Game): Run => ({ log: [], game, confirmed: game });

export const pendingOf = (run: Run): Entry[] => run.log.slice(run.confirmed.head);

export const unsentOf = (run: Run): Unsent => ({
  seq: run.confirmed.head,
  entries: pendingOf(run).map(({ command, at }) => ({ command, at })),
});

/** Rebuilds a run from the server's log and the moves that were saved on the device. */
export function restore(run: Run, log: readonly Entry[], unsent?: Unsent): Run {
  if (!unsent || unsent.seq > log.length) return run;
  return predictAll(confirm(run, 0, log.slice(0, unsent.seq)), unsent.entries);
}

/** Plays the entries in order, stopping at the first illegal one. */
function predictAll(run: Run, entries: readonly Entry[]): Run {
  let next = run;
  for (const entry of entries) {
    const result = step(
      next.game,
      { ...entry, at: Math.max(entry.at, earliestFor(next.game, entry.command)) },
      REPORT,
    );
    if (!result.ok) break;
    next = predict(next, result);
  }
  return next;
}

export function predict(run: Run, { entry, game, change }: Played): Run {
  return { ...run, log: [...run.log, entry], game, change };
}

export function dropPending(run: Run): Run {
  const { log, confirmed } = run;
  if (log.length === confirmed.head) return run;
  return { log: log.slice(0, confirmed.head), game: confirmed, confirmed };
}

/** Takes in the server's entries from `seq` on, and replays what is still pending on top. */
export function confirm(run: Run, seq: number, entries: readonly Entry[]): Run {
  const added = entries.slice(run.confirmed.head - seq);
  if (seq > run.confirmed.head || added.length === 0) return run;

  const pending = pendingOf(run);
  // The usual case. Keeping the same game also spares the screen an update.
  if (formatLog(added) === formatLog(pending)) return { ...run, confirmed: run.game };

  let next = dropPending(run);
  for (const entry of added) next = predict(next, replay(next.game, entry, REPORT));
  next = { ...next, confirmed: next.game };

  // If another tab moved first, our pending commands were meant for a different board, and are
  // dropped.
  const forked = added.some(
    ({ command }, i) => pending[i] && !sameCommand(pending[i].command, command),
  );
  return forked ? next : predictAll(next, pending.slice(added.length));
}
