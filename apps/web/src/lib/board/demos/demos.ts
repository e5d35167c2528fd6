import {
  GEM_FAMILIES,
  isGem,
  parseBoard,
  rulesFor,
  startGame,
  step,
  type Change,
  type Game,
  type Pair,
  type Place,
  type ShiftRule,
  type Stage,
} from '@raiders/engine';

interface Frame {
  game: Game;
  change?: Change;
  hints: Pair[];
}

/** Gems 1, 2 and 3 are linked in turn. They are painted with the city's own family. */
const DEMOS: Record<Place, [board: string, ...shifts: ShiftRule[]]> = {
  xian: ['3 4 6 5 6 3 \n 5 1 . . 1 2 \n 4 2 5 4 4 5', 'still'],
  dunhuang: ['. . 1 4 1 . . \n 3 5 6 2 6 5 3 \n . . 4 . 2 . .', 'still'],
  samarkand: ['4 5 6 4 6 5 \n 5 2 3 6 4 4 \n 6 1 1 5 2 3', 'down'],
  isfahan: ['4 . . . 5 3 \n 5 1 # 1 2 6 \n 6 4 # 2 # 3', 'still'],
  petra: ['1 1 2 4 5 6 \n 2 5 6 4 6 5 \n 4 3 3 5 6 4', 'left'],
  cairo: ['4 5 1 1 4 5 \n 5 4 2 2 5 4 \n 4 5 3 3 4 5', 'close-horizontally'],
  vault: ['. 5 6 . . . \n 5 6 4 2 2 3 \n 4 1 1 5 5 3', 'down', 'down', 'right', 'up', 'left'],
};
const ONE_OF_EACH_FAMILY = GEM_FAMILIES.flatMap((family) => family.slice(0, 1));

/** The pictures that show a stage's new idea: each link is pointed out, and then made. */
export function demoFrames({ number, place }: Stage): Frame[] {
  const [text, ...shifts] = DEMOS[place];
  const gems = GEM_FAMILIES[number - 1] ?? ONE_OF_EACH_FAMILY;
  const board = parseBoard(text);
  const cells = board.cells.map((tile) => (isGem(tile) ? (gems[tile - 1] ?? tile) : tile));
  const rules = rulesFor({ shifts, timeLimitMs: 0 }, { relaxed: true });

  let now: Frame = { game: startGame(rules, { ...board, cells }), hints: [] };
  return gems.slice(0, 3).flatMap((gem) => {
    const { cells } = now.game.board;
    const [from, to] = [cells.indexOf(gem), cells.lastIndexOf(gem)];
    const pointed: Frame = { ...now, hints: [[from, to]] };
    const next = step(now.game, { command: { kind: 'link', from, to }, at: 0 }, { report: true });
    if (!next.ok) throw new Error(`The demo of ${place} is refused: ${next.refusal}`);
    now = { game: next.game, change: next.change, hints: [] };
    return [pointed, now];
  });
}
