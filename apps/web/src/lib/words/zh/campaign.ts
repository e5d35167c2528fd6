import type en from '../en/campaign.ts';

export default {
  map: '地图',
  unfound: '尚未找到的宝物',
  chapter: (number) => `第${'一二三四五六七'[number - 1]}章`,

  play: '开始',
  relaxed: '休闲模式：不计时',
  restartRelaxed: '改为不计时，重新开始',
  restartTimed: '改为计时，重新开始',
  clear: '过关',
  relaxedGoals: ['不用道具', '不走死局'],
  best: '最高分',
  bestTime: '最快',
  timeLimit: '限时',
  newProp: (prop) => `新道具：${prop}`,
  ideas: {
    xian: '连起相同的宝石，最多拐两个弯',
    dunhuang: '棋盘有了形状，空隙也能连线',
    samarkand: '每消一对，宝石就会下落或上升',
    isfahan: '岩石搬不动，绕过去吧',
    petra: '每消一对，宝石就会滑向一侧',
    cairo: '棋盘的两半会合拢或分开',
    vault: '宝石越消越少，滑动方向也会变',
  },
  locked: (level) => `驼队还没走到这里，${level}正等着你呢。`,
  unknown: '地图上没有这一关。',
} satisfies typeof en;
