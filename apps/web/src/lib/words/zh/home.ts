import type en from '../en/home.ts';

export default {
  tagline: '丝路寻宝连连看',
  start: '开启旅程',
  continue: '继续旅程',
  treasure: '宝藏已到手',
  stars: '星星',
  menu: '主菜单',
  map: '地图',
  race: '对战',
  daily: '每日一局',
  leaderboards: '排行榜',
  expedition: '远征',
  collection: '藏宝阁',
  howToPlay: '玩法说明',
} satisfies typeof en;
