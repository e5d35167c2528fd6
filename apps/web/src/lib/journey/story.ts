import type { Place } from './places.ts';

interface Chapter {
  name: string;
  /** Told on arrival. */
  lines: string[];
  /** The relic won here; for the vault, the treasure. */
  relic: string;
  /** Told on winning the relic. */
  farewell: string;
}

export const STORY: Record<'en' | 'zh', Record<Place, Chapter>> = {
  en: {
    xian: {
      name: 'Xi’an',
      lines: [
        'Under the lanterns, an old camel driver hands you a faded map.',
        '“Six cities keep six relics. Together, they open the lost vault.”',
        'The first is here, inside the city wall.',
      ],
      relic: 'Jade Tiger Tally',
      farewell: 'The tiger’s two halves click together, and the west gate swings open.',
    },
    dunhuang: {
      name: 'Dunhuang',
      lines: [
        'Beyond the singing dunes lies a lake shaped like the new moon.',
        'Music drifts from the painted caves, though nobody is playing.',
      ],
      relic: 'Sky Dancer’s Pipa',
      farewell: 'You pluck one string, and the wind hums back: follow the stars.',
    },
    samarkand: {
      name: 'Samarkand',
      lines: [
        'Over the mountains, the domes are bluer than the sky.',
        'A king here once counted a thousand stars. He left a gift for whoever is as patient.',
      ],
      relic: 'Ulugh Beg’s Astrolabe',
      farewell: 'The golden dial turns by itself and points to a bridge of light.',
    },
    isfahan: {
      name: 'Isfahan',
      lines: [
        'Thirty-three arches glow in the river. People call this city half the world.',
        'You are halfway too, and a peacock seems to know the rest of the way.',
      ],
      relic: 'Enamel Peacock Vase',
      farewell: 'Out of the vase slips a pinch of rose-red sand. Where could it be from?',
    },
    petra: {
      name: 'Petra',
      lines: [
        'The canyon narrows until your camel has to breathe in.',
        'One more bend, and there it is: a whole city carved from rose-red stone.',
      ],
      relic: 'Nabataean Incense Lamp',
      farewell: 'The lamp wakes, and its sweet smoke draws a long river in the air.',
    },
    cairo: {
      name: 'Cairo',
      lines: [
        'White sails carry you up the Nile as the sun rises.',
        'Five relics hum in your bag. The last is asleep beneath the pyramids.',
      ],
      relic: 'Winged Scarab',
      farewell: 'The scarab spreads its wings and flies off the edge of the map. After it!',
    },
    vault: {
      name: 'The Lost Vault',
      lines: [
        'A stone door, with six hollows. Your six relics fit them exactly.',
        'One by one, the torches light themselves.',
        'Every gem of the journey is here. One last board!',
      ],
      relic: 'Heart of the Silk Road',
      farewell: 'The last pair meets, and the lid begins to rise.',
    },
  },
  zh: {
    xian: {
      name: '西安',
      lines: [
        '华灯初上，赶驼的老爷爷塞给你一张泛黄的地图。',
        '“六座城，六件宝。凑齐了，就能打开失落宝库。”',
        '头一件，就藏在这城墙里。',
      ],
      relic: '青玉虎符',
      farewell: '咔嗒一声，虎符合二为一，西城门缓缓打开了。',
    },
    dunhuang: {
      name: '敦煌',
      lines: ['驼铃摇过鸣沙山，一弯清泉卧在沙海里。', '石窟中传来琴声——莫非是壁画上的飞天在弹？'],
      relic: '飞天琵琶',
      farewell: '轻轻一拨弦，风里有人应和：跟着星星走吧。',
    },
    samarkand: {
      name: '撒马尔罕',
      lines: [
        '翻过雪山，满城的穹顶比天还蓝。',
        '从前，这里有位爱数星星的国王，他给有耐心的人留了一份礼物。',
      ],
      relic: '兀鲁伯星盘',
      farewell: '星盘自己转了起来，指向远方一座灯火长桥。',
    },
    isfahan: {
      name: '伊斯法罕',
      lines: [
        '三十三孔桥，孔孔映灯火。都说“伊斯法罕半天下”。',
        '你的旅程也刚好过半。瞧，有只孔雀来带路了！',
      ],
      relic: '珐琅孔雀瓶',
      farewell: '瓶里倒出一撮玫瑰色的细沙。它的家乡在哪儿呢？',
    },
    petra: {
      name: '佩特拉',
      lines: [
        '峡谷越走越窄，连骆驼都得收着肚子。',
        '转过弯，豁然开朗：整座城竟是从红岩里凿出来的！',
      ],
      relic: '纳巴泰香灯',
      farewell: '古灯亮了，香烟袅袅，在半空画出一条大河。',
    },
    cairo: {
      name: '开罗',
      lines: [
        '朝阳升起，一叶白帆载你驶过尼罗河。',
        '行囊里的五件宝物叮当作响，最后一件还在金字塔下睡着呢。',
      ],
      relic: '金翼圣甲虫',
      farewell: '圣甲虫抖开金翅，朝地图的尽头飞去。快跟上！',
    },
    vault: {
      name: '失落宝库',
      lines: [
        '石门上有六个凹槽，六件宝物放进去，分毫不差。',
        '火把一支接一支，自己亮了起来。',
        '一路见过的宝石都在这里。只差最后一关了！',
      ],
      relic: '丝路之心',
      farewell: '最后一对宝石相连，沉睡千年的宝箱醒了。',
    },
  },
};

/** Told once the treasure is open. */
export const ENDING: Record<'en' | 'zh', string[]> = {
  en: [
    'Light spills from the chest. On top of the gold lies the Heart of the Silk Road.',
    'In its facets you see six cities, and everyone who helped you on the way.',
    'A note is tucked beneath it: “The real treasure is the road that links us.”',
    'You load your camel with gifts for them all. It will be a happy journey home.',
  ],
  zh: [
    '宝箱开启，满室生辉。金山顶上，正是传说中的“丝路之心”。',
    '宝石里映着六座城，也映着一路上帮过你的每一张笑脸。',
    '箱底刻着一行小字：“路相连，心相通，便是人间至宝。”',
    '你给大家都备好了礼物。驼铃又响了——走，回家！',
  ],
};
