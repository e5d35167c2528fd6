export default {
  cities: {
    xian: 'Xi’an',
    dunhuang: 'Dunhuang',
    samarkand: 'Samarkand',
    isfahan: 'Isfahan',
    petra: 'Petra',
    cairo: 'Cairo',
    vault: 'The Lost Vault',
  },
  /** The first level's. The rest is in `chapters`. */
  opening: {
    lines: [
      'Under the lanterns, an old camel driver hands you a faded map.',
      '“Six cities keep six relics. Together, they open the lost vault.”',
      'The first is here, inside the city wall.',
    ],
    title: 'First Glimmer',
    twist: 'Link matching gems with two turns or fewer',
  },
};
