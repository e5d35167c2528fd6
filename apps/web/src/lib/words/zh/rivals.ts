import type en from '../en/rivals.ts';

export default {
  teams: { sun: '烈日队', moon: '明月队', oasis: '绿洲队' },
  racers: '选手',
  pairsLeft: (count) => `还剩 ${count} 对`,
  headStart: (count) => `开局先消 ${count} 对`,
  away: '已掉线',
  gemsHidden: '宝石暂时保密，以免有人通风报信。',
  watching: '观战中',

  ordinal: (place) => `第${place}`,
  ahead: (name, count) => `领先 ${count} 对 · ${name}`,
  behind: (name, count) => `落后 ${count} 对 · ${name}`,
  level: (name) => `与 ${name} 持平`,
  passed: (name) => `▲ 超过了 ${name}`,
  passedBy: (name) => `▼ 被 ${name} 超过`,
  finished: (place) => `第 ${place} 名！`,
  othersGoOn: '其他人还在比，一起看看…',

  standings: '名次',
  youWin: '你赢了！',
  wins: (name) => `${name} 获胜`,
  deadHeat: '不分胜负！',
  reachedFirst: (time, name) => `你在 ${time} 完成，但 ${name} 的成绩先送达了服务器。`,
  tooLate: (time) => `你在 ${time} 完成，但送达服务器时比赛已经结束。`,
  void: '没有人出手，本局不计成绩。',
  attacks: (sent, taken) => `出招 ${sent} 次，中招 ${taken} 次`,
  replayOf: (name) => `观看回放：${name}`,
} satisfies typeof en;
