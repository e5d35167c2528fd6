import type english from '../en/board.ts';

export default {
  label: '棋盘',
  rock: '岩石',
  empty: '空格',
  attacks: { sandstorm: '沙暴', mirage: '海市蜃楼', seal: '封印', amulet: '护符' },
  cell: (tile, row, col) => `${tile}，第 ${row} 行，第 ${col} 列`,
} satisfies typeof english;
