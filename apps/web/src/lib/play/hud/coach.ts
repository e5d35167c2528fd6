import {
  findLink,
  findPairs,
  fold,
  startGame,
  takePair,
  type Board,
  type Entry,
  type Game,
  type Pair,
} from '@raiders/engine';

const KINDS = ['straight', 'oneTurn', 'twoTurns'] as const;
type Kind = (typeof KINDS)[number];

interface Lesson {
  readonly name: Kind;
  readonly pair: Pair;
}

const kindOf = (board: Board, pair: Pair) => KINDS[(findLink(board, ...pair)?.length ?? 0) - 2];

/** The simplest kind of link that the player has not made yet and that is open now. */
export function nextLesson({ rules, opening }: Game, log: readonly Entry[]): Lesson | null {
  let game = startGame(rules, opening);
  let unlearned: readonly Kind[] = KINDS;
  for (const entry of log) {
    const { command } = entry;
    const made = command.kind === 'link' && kindOf(game.board, [command.from, command.to]);
    unlearned = unlearned.filter((kind) => kind !== made);
    game = fold(game, [entry]);
  }

  const { board } = game;
  for (const [index, name] of unlearned.entries()) {
    const pairs = findPairs(board).filter((pair) => kindOf(board, pair) === name);
    const following = unlearned[index + 1];
    const pair = pairs.find((one) => opens(board, one, following)) ?? pairs[0];
    if (pair) return { name, pair };
  }
  return null;
}

/** Whether taking a pair leaves a link of this kind, so that its lesson can come next. */
function opens(board: Board, taken: Pair, kind: Kind | undefined): boolean {
  const after = takePair(board, ...taken, 'still');
  return findPairs(after).some((pair) => kindOf(after, pair) === kind);
}
