import type en from '../en/medals.ts';

export default {
  title: '奖牌',
  names: { bronze: '铜牌', silver: '银牌', gold: '金牌', master: '大师奖牌' },
  toWin: (medal, time) => `${medal}：快于 ${time}`,
  won: (medal, time) => `已获得${medal}：快于 ${time}`,
  justWon: (medal) => `获得${medal}！`,
  next: (medal, time) => `快于 ${time} 可得${medal}`,
} satisfies typeof en;
