/** Each has two rubies, gem 1, which its caption is about. */
export const FIGURES = [
  ['straight', '2 3 5 6 \n 1 . . 1 \n 6 5 2 3'],
  ['oneTurn', '1 . . 2 \n 3 5 . 6 \n 2 6 1 3'],
  ['twoTurns', '1 . 3 2 \n 5 . 6 3 \n 2 . . 1'],
  ['ring', '1 3 5 1 \n 2 6 2 3 \n 5 3 6 5'],
  ['blocked', '2 3 5 6 \n 1 . # 1 \n 6 5 2 3'],
  ['thirdTurn', '2 3 6 5 \n 1 . 3 1 \n 5 . . .'],
] as const;
