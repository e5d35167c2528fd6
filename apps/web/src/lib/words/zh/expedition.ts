import type en from '../en/expedition.ts';

interface Pay {
  gain: string;
  pays: number;
}
const more = ({ pays, gain }: Pay) =>
  pays === 1
    ? `${gain}翻倍`
    : pays === 2
      ? `${gain}变三倍`
      : `${gain}多 ${Math.round(100 * pays)}%`;
const worth = ({ pays, gain }: Pay) => `多得 ${pays} 次连线的${gain}`;

export default {
  title: '远征',
  board: (board) => `第 ${board} 站`,
  locked: '走完西安的五关，就可以踏上远征。',
  steps: {
    link: '时间一路共用，连一对，续一点',
    relaxedLink: '不计时，没有终点，还能撤销',
    charm: '每过一站，挑一件法宝',
    guardian: '每五站，有一位守护者',
  },
  kind: '远征方式',
  timed: '计时',
  relaxed: '休闲',
  setOut: '出发',
  resume: (board) => `继续第 ${board} 站`,
  thisWeek: '本周排行',
  best: (depth, score) => `最远纪录：${depth} 站，${score} 分`,
  figures: { depth: '已过站数', bank: '剩余时间', link: '每对续时', score: '得分' },
  seconds: (seconds) => `${seconds} 秒`,

  camp: '营地',
  cleared: (board) => `闯过第 ${board} 站！`,
  beaten: '战胜守护者！',
  next: (board, place) => `前方：第 ${board} 站，${place}`,
  newTile: (name) => `新机关：${name}`,
  fuseCost: (cost) => `烧完要扣 ${cost}。`,
  prize: (prize) => `获胜奖励 ${prize}。`,
  points: (points) => `${points} 分`,
  pick: '挑一件法宝',
  again: (held) => `已有 ${held} 件，效果叠加。`,
  goOn: '继续前进',
  later: '先歇一歇',
  saved: '进度已保存，过几天再来也行。',
  held: '我的法宝',
  gain: { time: '时间', points: '奖励分' },
  smallerBank: (seconds) => `时间上限减少 ${seconds} 秒。`,
  burnt: (cost) => `引线烧完了！扣 ${cost}。`,

  end: '结束远征',
  endTitle: '要结束这次远征吗？',
  endStake: (board) => `你已走到第 ${board} 站。下次远征要从第 1 站重新开始，法宝也不保留。`,
  endYes: '结束',
  endNo: '先不结束',
  over: '远征结束',
  newBest: '这是你走得最远的一次！',
  oneMore: '再来一次',
  unranked: {
    relaxed: '休闲远征的成绩不上榜。',
    because: '因为其中一站，这次远征此后的成绩不上榜。',
  },
  charms: {
    serpent: ['灵蛇', (f) => `拐两个弯的连线，${more(f)}。`],
    ruler: ['玉尺', (f) => `直线相连，${more(f)}。`],
    square: ['鲁班尺', (f) => `拐一个弯的连线，${more(f)}。`],
    bell: ['驼铃', (f) => `绕到棋盘外的连线，${more(f)}。`],
    silk: ['长丝', (f) => `长达 ${f.count} 格的连线，${more(f)}。`],
    fish: ['双鱼佩', (f) => `接连消除同一种宝石，${more(f)}。`],
    drum: ['战鼓', (f) => `从 ${f.count} 连击起，每对${more(f)}。`],
    tea: ['清茶', (f) => `停顿超过 ${f.count} 秒再连，${more(f)}。`],
    lamp: ['长明灯', (f) => `只剩 ${f.count} 秒以内时，每对${more(f)}。`],
    banner: ['商旗', (f) => `每过一站，${worth(f)}。`],
    tiger: ['金虎', (f) => `迎战守护者时，每对${more(f)}。`],
    brazier: [
      '火盆',
      (f) => `从 ${f.count} 连击起，每连一对就融化一块冰。每融化一块，${worth(f)}。`,
    ],
    mirror: ['铜镜', (f) => `每揭开一块面纱，${worth(f)}。`],
    ring: ['钥匙串', (f) => `连起钥匙，${worth(f)}。`],
    gourd: ['宝葫芦', (f) => `引线加长 ${f.count} 步。每熄灭一根，${worth(f)}。`],
    lodestone: ['司南', (f) => `每站送 ${f.count} 个指南针。连上它指出的一对，${worth(f)}。`],
    firecracker: ['爆竹', (f) => `每站送 ${f.count} 颗炸弹。每炸一对，${worth(f)}。`],
    dice: ['骰子', (f) => `每站送一次重列。用掉它，${worth(f)}。`],
    waterskin: ['水囊', (f) => `时间上限增加 ${f.count} 秒。`],
    incense: ['沉香', (f) => `连击的间隔放宽 ${f.count} 秒，连击中${more(f)}。`],
    sieve: ['淘金筛', () => '每站的宝石少一种。'],
  },
  bentOnly: '它不爱直来直去：直线不加时间，拐弯的连线多加五成。',
  hazards: {
    ice: ['冰封', '在它旁边消一对，冰化了才能连。'],
    veil: ['面纱', '有一边空出来，才会露出真容。'],
    lock: ['锁钥', '锁像岩石一样挡路，连起两把钥匙就会打开。'],
    fuse: ['引线', '每连一对就烧短一步，要赶在烧完之前消掉它。'],
  },
  errors: {
    'expedition-locked': '请先通过西安的关卡。',
    'not-on-offer': '这件法宝已经不能选了。',
  },
} satisfies typeof en;
