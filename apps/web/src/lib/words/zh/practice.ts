import type en from '../en/practice.ts';

export default {
  oneMinute: '一分钟特训',
  steps: ['找出一对能连的', '看清路线，换下一题', '没找到的稍后再来'],
  own: '题目来自你最近卡住的局面，最耽误时间的连法出得最多。不计排名。',
  dealt: '先用随机局面练手。玩过几局后，题目就来自你自己的对局。不计排名。',
  start: '开始特训',
  again: '再练一分钟',
  find: '找出一对能连的',
  showMe: '看答案',
  comesBack: '稍后再来',
  result: '本次特训',
  found: () => '找到的题数',
  missed: (count) => `${count} 题没找到，之后还会出现`,
  trends: '我变快了吗？',
  trendsNote: '上次特训中每种连法的用时，与之前几次相比。',
} satisfies typeof en;
