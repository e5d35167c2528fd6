import type english from '../en/guide.ts';

export default {
  title: '玩法说明',
  start: '开始游戏',
  rule: {
    title: '连起宝石',
    text: '点两颗相同的宝石。只要连线只经过空位，而且最多拐两个弯，它们就会消除。在时间用完之前清空棋盘。',
    straight: '直线相连',
    oneTurn: '拐一个弯',
    twoTurns: '拐两个弯',
    ring: '从棋盘外绕过去',
    blocked: '宝石和岩石会挡路',
    thirdTurn: '拐三个弯就不行',
    deadEnd: '无路可连时，棋盘会自动重列，不消耗道具。',
  },
  score: {
    title: '连击与得分',
    link: (points) => `每连一对得 ${points} 分。`,
    combo: (seconds) => `${seconds} 秒内再连一对，倍数就会上涨。`,
    bonus:
      '清空棋盘后，剩余时间会折算成奖励；全程不用道具、不暂停，还有一大笔加分。炸掉的宝石和沙漏加的时间不计分。',
  },
  props: {
    title: '道具',
  },
  shifts: {
    title: '会移动的棋盘',
    text: '有些棋盘每消除一对，宝石就会滑动，方向看计时条旁的箭头。选一种规则试试看。',
    rule: '移动规则',
  },
  ways: {
    title: '更多玩法',
    race: {
      name: '对战',
      text: '二到六人拿到同一副棋盘，先消完的获胜。可以快速匹配、约上朋友，也可以找机器人练手。',
    },
    party: {
      name: '派对',
      text: '大家扫大屏幕上的码一起玩。每连一对都有分，越早消完，加分越多。',
    },
    daily: { name: '每日挑战', text: '每天一盘，人人相同，只有第一次计入排名。' },
    sprint: {
      name: '冲刺赛',
      text: '连打五盘，盘盘不同，没有道具，不能暂停。去掉最快和最慢的，其余取平均。',
    },
  },
  stars: {
    title: '星星与成就',
    text: '闯关得到的星星可以解锁牌面、连线和头像框。它们不影响胜负，对手也看得到。每种玩法都有成就徽章等你来拿。',
    comfort: '想听音乐、减少动画、提高对比度或者不计时地玩，都可以去设置里打开。',
  },
  offline: {
    title: '没有网络时',
    text: '打开过一次之后，地铁里、飞机上也能玩：照常闯关、用道具，还能来一场休闲远征。',
    later: '联网后，闯关成绩会自动上传。星星、道具和成就照拿，只是不上排行榜。',
    plain: '离线游玩需要 https 网址，当前网址不支持。',
  },
  keys: {
    title: '键盘操作',
    move: '在棋盘上移动',
    pick: '选中宝石',
    drop: '取消选中或收起炸弹',
    props: '使用道具',
    pause: '暂停（闯关和远征）',
    undo: '撤销（仅限休闲模式）',
    space: '空格',
  },
} satisfies typeof english;
