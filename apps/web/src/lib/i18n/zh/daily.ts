import type english from '../en/daily.ts';

export default {
  title: '每日挑战',
  practiceTitle: '每日挑战 · 练习',
  intro: '每天一盘，所有人同一个棋局。',
  warning: '计入排名的机会只有一次：棋盘一亮出就算用掉，中途不能暂停。',
  start: '开始正式挑战',
  resume: '继续未完的一局',
  practise: '练习',
  streak: '连续天数',
  nextBoard: '距下一盘',
  myRank: '我的排名',
  top: '今日高手',
  nobody: '今天还没有人上榜，来拿第一吧！',
  wouldRank: (rank) => `你的成绩可排第 ${rank} 名，注册即可上榜。`,
  leaderboard: '完整排行榜',
  replay: '观看回放',
  done: '完成',
  share: {
    heading: (day) => `夺宝奇兵 · 每日挑战 ${day}`,
    cleared: (time, score) => `用时 ${time} 全部消除，得分 ${score}`,
    unfinished: (links, score) => `${links}，得分 ${score}`,
    streak: (days) => `已连续挑战 ${days} 天`,
  },
} satisfies typeof english;
