import {
  findLink,
  findPairs,
  fold,
  startGame,
  type Entry,
  type Game,
  type Pair,
} from '@raiders/engine';

const LESSONS = ['straight', 'oneTurn', 'twoTurns'] as const;

export interface Lesson {
  readonly name: (typeof LESSONS)[number];
  readonly pair: Pair;
}

/** The simplest kind of link that the player has not made yet and that is open now. */
export function nextLesson({ rules, opening }: Game, log: readonly Entry[]): Lesson | null {
  let game = startGame(rules, opening);
  const kindOf = (pair: Pair) => LESSONS[(findLink(game.board, ...pair)?.length ?? 0) - 2];

  const learned = new Set<Lesson['name'] | undefined>();
  for (const entry of log) {
    const { command } = entry;
    if (command.kind === 'link') learned.add(kindOf([command.from, command.to]));
    game = fold(game, [entry]);
  }
  const open = findPairs(game.board);
  for (const name of LESSONS) {
    const pair = learned.has(name) ? undefined : open.find((one) => kindOf(one) === name);
    if (pair) return { name, pair };
  }
  return null;
}
