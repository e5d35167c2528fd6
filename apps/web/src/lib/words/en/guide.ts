export default {
  title: 'How to play',
  start: 'Start playing',
  rule: {
    title: 'Link the gems',
    text: 'Tap two matching gems. They vanish if a line can join them over empty space with at most two turns. Clear the board before time runs out.',
    straight: 'A straight line',
    oneTurn: 'One turn',
    twoTurns: 'Two turns',
    ring: 'Around the edge',
    blocked: 'Gems and rocks block it',
    thirdTurn: 'Three turns are too many',
    deadEnd: 'When no link is left, the board reshuffles for free.',
  },
  score: {
    title: 'Combos and score',
    link: (points: number) => `Each link scores ${points}.`,
    combo: (seconds: number) => `Link again within ${seconds} seconds and the multiplier rises.`,
    bonus:
      'Clearing the board adds a bonus for the time left, and one for using no power-up and never pausing. Bombed pairs and hourglass seconds score nothing. On the journey, a combo gains one more for every five links, and a power-up ends it.',
  },
  journey: {
    title: 'On the journey',
    text: 'Each level shows its goal beside the board. Meet it, and the gems that are left are swept away, each pair for the points of your average link.',
    soldier: ['Soldier', 'He blocks like a rock until you link beside him.'],
    lantern: ['Lantern', 'Take its gem for more time.'],
    flash: ['Shooting star', 'Take its gem, and every gem of that kind goes with it.'],
    guardian: 'Guardians',
    relic: 'Relics',
    crown: ['Crowns', 'After the treasure, each level has one for a harder challenge.'],
  },
  props: {
    title: 'Power-ups',
  },
  shifts: {
    title: 'Shifting boards',
    text: 'On some boards the tiles slide after each link. The arrow beside the clock shows which way. Pick a rule and try it.',
    rule: 'Shift rule',
  },
  ways: {
    title: 'More ways to play',
    duel: {
      name: 'Duel',
      text: 'Play a fresh board now. A friend, or whoever has your link, plays it within a week, with your progress beside theirs.',
    },
    race: {
      name: 'Race',
      text: 'Two to six players get the same board, and the first to clear it wins. Invite friends, race a bot, or play ranked at any hour: with nobody online, you race a recording.',
    },
    party: {
      name: 'Party',
      text: 'A crowd joins by a code on a big screen. Every link earns points, and finishing early earns more.',
    },
    daily: {
      name: 'Daily board',
      text: 'One board a day, the same for everyone. Only your first try is ranked.',
    },
    club: {
      name: 'Clubs',
      text: 'One link brings a family, a class or an office together. Their daily boards add up to a table, with a champion every week.',
    },
    sprint: {
      name: 'Sprint',
      text: 'Five fresh boards with no power-ups and no pause. Your best and worst times are dropped, and the rest are averaged.',
    },
  },
  stars: {
    title: 'Stars and achievements',
    text: 'Stars from the journey open tile faces, link trails and avatar frames. They change nothing in play, and rivals see them. Every way to play has achievements to earn.',
    comfort: 'For music, less motion, high contrast or no clock, open the settings.',
  },
  offline: {
    title: 'Without a connection',
    text: 'After one visit, the game opens on trains and planes too. Go on with the journey, use your power-ups, or set out on a relaxed expedition.',
    later:
      'Your levels are sent when you are back online. They earn stars, power-ups and achievements, but no rank.',
    plain: 'That needs an https address, which this one is not.',
  },
  keys: {
    title: 'Keyboard',
    move: 'Move over the board',
    pick: 'Pick a gem',
    drop: 'Drop the selection or the bomb',
    props: 'Use a power-up',
    relic: 'Use the relic',
    pause: 'Pause, on the journey or an expedition',
    undo: 'Undo, in relaxed play',
    space: 'Space',
  },
};
