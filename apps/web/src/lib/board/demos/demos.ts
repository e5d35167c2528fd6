import {
  gemOf,
  parseBoard,
  rulesFor,
  startGame,
  step,
  type Change,
  type Game,
  type Pair,
  type Rules,
  type Tile,
} from '@raiders/engine';

interface DemoFrame {
  game: Game;
  change?: Change;
  hints: Pair[];
}

/** A small real board, and the gems that are linked on it in turn. */
export interface Script {
  readonly board: string;
  readonly links: readonly Tile[];
  readonly rules?: Partial<Rules>;
}

export const LINKING: Script = {
  board: '3 4 6 5 6 3 \n 5 1 . . 1 2 \n 4 2 5 4 4 5',
  links: [1, 2, 3],
};

/** Each link is pointed out, and then made. It joins the first two gems of its kind. */
export function demoFrames({ board, links, rules }: Script): DemoFrame[] {
  const plain = rulesFor({ shifts: ['still'], timeLimitMs: 60_000 });
  let now: DemoFrame = { game: startGame({ ...plain, ...rules }, parseBoard(board)), hints: [] };
  return links.flatMap((gem) => {
    const gems = now.game.board.cells.map(gemOf);
    const from = gems.indexOf(gem);
    const to = gems.indexOf(gem, from + 1);
    const pointed: DemoFrame = { ...now, hints: [[from, to]] };
    const next = step(now.game, { command: { kind: 'link', from, to }, at: 0 }, { report: true });
    if (!next.ok) throw new Error(`A demo's link of gem ${gem} is refused: ${next.refusal}`);
    now = { game: next.game, change: next.change, hints: [] };
    return [pointed, now];
  });
}
