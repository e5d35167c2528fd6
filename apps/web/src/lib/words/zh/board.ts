import type en from '../en/board.ts';

export default {
  label: '棋盘',
  rock: '岩石',
  empty: '空格',
  attacks: { sandstorm: '沙暴', mirage: '海市蜃楼', seal: '封印', amulet: '护符' },
  ice: (gem) => `冰封的${gem}`,
  veil: '蒙着面纱的宝石',
  lock: '锁',
  key: '钥匙',
  soldier: '陶俑',
  lantern: (gem) => `挂着灯笼的${gem}`,
  flash: (gem) => `带着流星的${gem}`,
  fuse: (gem, links) => `${gem}，引线还剩 ${links} 步`,
  cell: (tile, row, col, note) => `${tile}，第 ${row} 行，第 ${col} 列${note ? `，${note}` : ''}`,
} satisfies typeof en;
