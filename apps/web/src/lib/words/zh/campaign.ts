import type en from '../en/campaign.ts';

export default {
  map: '地图',
  chapter: (number) => `第${'一二三四五六七'[number - 1]}章`,

  play: '开始',
  relaxed: '休闲模式：不计时',
  restartRelaxed: '改为不计时，重新开始',
  restartTimed: '改为计时，重新开始',
  newProp: (prop) => `新道具：${prop}`,
  locked: (level) => `驼队还没走到这里，${level}正等着你呢。`,
  unknown: '地图上没有这一关。',
} satisfies typeof en;
