import type en from '../en/battle.ts';

export default {
  title: '乱斗',
  steps: ['连上紫色攻击牌', '点一下发射', '打中领先者'],
  effects: {
    sandstorm: '多出两对',
    mirage: '棋盘镜像翻转',
    seal: '2.5 秒不能连',
    amulet: '挡下一次攻击',
  },
  rules:
    '最多持有两个。先点对手可以瞄准，先点队友可以送护符。中招后 5 秒内不会再中招。垫底且落后较多的一方有顺风：每连四对就得到一次攻击。',
  keys: { fire: '发射攻击', aim: '瞄准下一位' },
  startsIn: (seconds) => `${seconds} 秒后开始`,

  fire: (attack) => `发射：${attack}`,
  raise: '使用护符',
  emptySlot: '还没有攻击，连上紫色攻击牌就能得到',
  aim: (name) => `瞄准 ${name}`,
  protect: (name) => `把护符给 ${name}`,
  earned: (attack) => `得到${attack}`,
  tailwind: '顺风',
  handFull: '已经有两个了，先发射一个！',

  incoming: (attack, name) => `${name} 的${attack}来了！`,
  turnedAway: '护符挡下了这一击',
  putOff: '这一击落得太晚，附带封印',

  attacks: '攻击记录',
  flying: (from, attack, to) => `${from} → ${to}：${attack}`,
  landed: (from, attack, to) => `${from} 击中 ${to}：${attack}`,
  warded: (from, attack, to) => `${to} 挡下 ${from} 的${attack}`,
  given: (from, to) => `${from} 把护符给了 ${to}`,
  worn: (name) => `${name} 戴上了护符`,
} satisfies typeof en;
