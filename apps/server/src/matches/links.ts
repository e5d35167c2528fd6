// Turns a run's log into a list of its links, for statistics and cheat detection.
import {
  linkKindOf,
  replay,
  type Board,
  type Entry,
  type Game,
  type LinkKind,
  type Pair,
} from '@raiders/engine';

export interface Link {
  /** The board that it was found on. */
  readonly board: Board;
  readonly pair: Pair;
  readonly kind: LinkKind;
  /**
   * The time since the previous link. Null where that does not measure how long this one took to
   * find.
   */
  readonly gapMs: number | null;
}

/** Links that a compass pointed out are omitted. */
export function linksOf(opening: Game, log: readonly Entry[]): Link[] {
  const links: Link[] = [];
  let game = opening;
  log.forEach((entry, index) => {
    const { command, at } = entry;
    const { board, hint } = game;
    if (command.kind === 'link' && !hint) {
      const before = log[index - 1];
      const timed =
        before?.command.kind === 'link' && !before.shuffled && !before.clamped && !entry.clamped;
      links.push({
        board,
        pair: [command.from, command.to],
        kind: linkKindOf(board, [command.from, command.to]),
        gapMs: timed ? at - before.at : null,
      });
    }
    game = replay(game, entry).game;
  });
  return links;
}
