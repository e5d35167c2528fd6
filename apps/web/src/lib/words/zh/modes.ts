import type en from '../en/modes.ts';

export default {
  practice: '每日练习',
  race: '对战',
  rated: '排位赛',
  duel: '对决',
  duelAFriend: '和朋友对决',
  ghost: '幻影竞速',
  clubs: '俱乐部',
  party: '派对',
  partyRound: (round) => `派对 · 第 ${round} 轮`,
  expeditionBoard: (board) => `远征 · 第 ${board} 站`,
  slowLinks: '弱项特训',
  replay: '回放',
  done: '完成',
} satisfies typeof en;
