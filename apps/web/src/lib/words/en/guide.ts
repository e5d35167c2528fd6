type Entry = [name: string, text: string];

export default {
  title: 'How to play',
  start: 'Start playing',
  rule: {
    title: 'Link the gems',
    text: 'Tap two matching gems. They vanish if a line with at most two turns can join them over empty space.',
    straight: 'Straight',
    oneTurn: 'One turn',
    twoTurns: 'Two turns',
    ring: 'Around the edge',
    blocked: 'Gems and rocks block it',
    thirdTurn: 'Three turns are too many',
    deadEnd: 'No link left? The board reshuffles, free.',
  },
  score: {
    title: 'Combos and score',
    link: (points: number) => `Each link scores ${points}.`,
    combo: (seconds: number) => `Link again within ${seconds} seconds and the multiplier rises.`,
    bonus:
      'Clearing the board adds a bonus for the time left, and one for using no power-up and never pausing. Bombed pairs and hourglass seconds score nothing. On the journey, a combo gains one more for every five links, and a power-up ends it.',
  },
  more: 'And there is more',
  journey: {
    title: 'The journey',
    text: 'Each level shows its goal beside the board. Meet it, and the gems that are left are swept away for points. Choose “Relaxed” to play with no clock.',
    guardian: [
      'Guardians',
      'One guards each city. Every pair wears it down, and a link with two turns hits twice.',
    ] as Entry,
    relic: [
      'Relics',
      'Beat a guardian to win one. Links charge its power, and combos three times as fast.',
    ] as Entry,
    stars: [
      'Stars and medals',
      'High scores win stars, which open new looks in your collection. Fast times win medals.',
    ] as Entry,
    crown: ['Crowns', 'After the treasure, each level has one for a harder goal.'] as Entry,
  },
  props: 'Power-ups',
  tiles: {
    title: 'Special tiles',
    soldier: ['Soldier', 'He blocks like a rock until you link beside him.'] as Entry,
    lantern: ['Lantern', 'Take its gem for more time.'] as Entry,
    flash: ['Shooting star', 'Take its gem, and every gem of that kind goes with it.'] as Entry,
  },
  shifts: {
    title: 'Shifting boards',
    text: 'On some boards the tiles slide after each link. The arrow beside the clock shows which way. Pick a rule and try it.',
    rule: 'Shift rule',
  },
  ways: {
    together: 'With friends',
    duel: 'You play a fresh board now, and a friend plays it within a week. The faster one wins.',
    race: 'Two to six players meet in a room and get the same board. The first to clear it wins.',
    club: 'Your daily boards add up to a table, with a champion every week.',
    party: 'A crowd joins by a code on a big screen. Every link earns points.',
    alone: 'On your own',
    daily: 'One board a day, the same for everyone. Only your first try counts.',
    ranked: 'Race for rating, against whoever is online, or else a recording or a bot.',
    sprint: 'Five fresh boards. Your best and worst times are dropped, and the rest are averaged.',
    expedition: 'Ever harder boards on one clock. Each match adds time, and each board a charm.',
    drill: 'A one-minute drill on the links that you were slow to find.',
  },
  progress: {
    title: 'Keeping your progress',
    account: 'Nobody has to sign up. With an account you join the leaderboards and add friends.',
    devices: 'On a new phone? Tap your gem on the old one, and choose “Add a device”.',
    offline:
      'After one visit, the journey works with no connection. Those levels earn stars, but no rank.',
    needsHttps: 'Playing with no connection needs an https address, which this one is not.',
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
