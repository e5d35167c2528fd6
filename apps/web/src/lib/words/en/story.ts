export default {
  /** `lines` are told on arrival, and `farewell` on winning the relic. */
  places: {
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
  /** Told once the treasure is open. */
  /** By level number. */
  titles: {
    1: 'First Glimmer',
    2: 'Lantern Street',
    3: 'The West Market',
    4: 'Bell and Drum',
    5: 'Terracotta Ranks',
    6: 'Singing Dunes',
    7: 'Crescent Spring',
    8: 'The Jade Gate',
    9: 'Camel Bells',
    10: 'The Painted Pagoda',
    11: 'Apricot Harvest',
    12: 'The Blue Dome',
    13: 'Hanging Vines',
    14: 'Registan Square',
    15: 'Curtain of Stars',
    16: 'The Garden Fountain',
    17: 'The Persian Carpet',
    18: 'Bridge of Arches',
    19: 'Forty Columns',
    20: 'The Peacock’s Fan',
    21: 'Desert Wind',
    22: 'Eight Hundred Steps',
    23: 'Hidden Waterways',
    24: 'The Winding Canyon',
    25: 'The Rose Temple',
    26: 'Banks of the Nile',
    27: 'The Crocodile’s Grin',
    28: 'The Great Pyramid',
    29: 'The Eye of Horus',
    30: 'The Winged Scarab',
    31: 'Heart of the Silk Road',
  } as Record<number, string>,
};
