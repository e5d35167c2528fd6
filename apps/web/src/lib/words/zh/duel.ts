import type en from '../en/duel.ts';

export default {
  steps: ['你先玩一盘新的', '朋友有空再玩', '谁快谁赢'],
  forLink: '先玩，再发链接',
  linkNote: (most) => `一周之内，最多 ${most} 人都能来比，不用注册。`,
  orPick: '或者选一位好友',
  mine: '我的对决',
  myLink: '我发的链接',
  linkOf: (name) => `${name} 发的链接`,
  states: { open: '等待中', closed: '已结束', declined: '已婉拒' },
  outcomes: { won: '胜', lost: '负', tied: '平' },
  placeOf: (place, players) => `第 ${place} 名，共 ${players} 人`,

  oneTry: '只有一次机会，不能暂停。谁消得快，谁就赢。',
  myHeadStart: (count) => `为了公平，你开局先消 ${count} 对。`,
  theirHeadStart: (name, count) => `为了公平，${name} 开局先消 ${count} 对。`,
  yourName: '你的名字（显示在名次里）',
  play: '轮到我了',
  stake: '这是你唯一的机会。',
  underWay: '你这一局还没玩完，时间还在走。',
  openUntil: (date) => `${date}截止`,
  signInAs: (sender, name) => `这是 ${sender} 发给 ${name} 的对决。如果就是你，登录后即可应战。`,
  decline: { title: '婉拒这场对决？', line: '双方都不计胜负。', yes: '婉拒' },
  closeLink: { title: '关闭这个链接？', line: '其他人不能再参加，名次会保留。', yes: '关闭链接' },

  waitingFor: (name, date) => `${name} 可以在 ${date}之前应战，有结果会通知你。`,
  isPlaying: (name) => `${name} 正在玩。`,
  declined: (name) => `${name} 婉拒了这场对决。`,
  lapsed: (name) => `${name} 这次没有应战。`,
  sendLink: '发送链接',
  tellThem: '告诉对方',
  returnMatch: '再战一局',
  again: '发起新对决',
  playing: '正在玩',
  compareWith: (name) => `和 ${name} 对比`,

  sideBySide: '全程对比',
  graph: (changes) => `消除进度曲线，领先者换了 ${changes} 次`,
  whoLed: '谁在领先',
  ledThroughout: (name) => `${name ? `${name} ` : '你'}从头到尾一路领先。`,
  wonAt: (name, time, left) =>
    `${name ? `${name} ` : '你'}在 ${time} ${left > 0 ? `还剩 ${left} 对时反超，一直领先到最后` : '靠最后一对反超'}。`,

  inARow: (name, count) => `${name ? `${name} ` : '你'}已经 ${count} 连胜`,
  neverMet: '你们还没有交过手。',
  history: '交手记录',
  errors: {
    'duel-tried': '你已经玩过了。',
    'duel-closed': '这场对决已结束。',
    'duel-full': '这场对决已满员。',
    'duel-private': '这场对决是发给别人的。',
  },
} satisfies typeof en;
