import type en from '../en/story.ts';

export default {
  cities: {
    xian: '西安',
    dunhuang: '敦煌',
    samarkand: '撒马尔罕',
    isfahan: '伊斯法罕',
    petra: '佩特拉',
    cairo: '开罗',
    vault: '失落宝库',
  },
  opening: {
    lines: [
      '华灯初上，赶驼的老爷爷塞给你一张泛黄的地图。',
      '“六座城，六件宝。凑齐了，就能打开失落宝库。”',
      '头一件，就藏在这城墙里。',
    ],
    title: '宝光初现',
    twist: '连起相同的宝石，最多拐两个弯',
  },
} satisfies typeof en;
