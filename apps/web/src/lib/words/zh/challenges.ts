import type en from '../en/challenges.ts';

export default {
  daily: '每天一盘，人人相同，只有一次排名机会。',
  sprint: '连打五盘，盘盘不同，看看你的平均用时能有多快。',
  waiting: '今日棋盘等你来',
  scored: (score) => `今日 ${score} 分`,
  streak: (days) => `已连续 ${days} 天`,
  best: (time) => `最佳平均 ${time}`,
} satisfies typeof en;
