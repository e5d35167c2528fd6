import type { Charm, Hazard } from '@raiders/engine';
import { counted } from './grammar.ts';

/** What a charm's text is made from. `gain` is "time", or "points" where there is no clock. */
interface Figures {
  gain: string;
  /** As a multiple of what a plain link pays. */
  pays: number;
  /** A number of seconds, props or links, depending on the charm. */
  count: number;
}
type Says = readonly [name: string, does: (figures: Figures) => string];

const more = ({ pays, gain }: Figures) =>
  pays === 1
    ? `double ${gain}`
    : pays === 2
      ? `triple ${gain}`
      : `${Math.round(100 * pays)}% more ${gain}`;
const worth = ({ pays, gain }: Figures) =>
  `the ${gain} of ${pays === 1 ? 'a link' : `${pays} links`}`;

const charms: Record<Charm, Says> = {
  serpent: ['Jade Serpent', (f) => `Links with two turns give ${more(f)}.`],
  ruler: ['Jade Ruler', (f) => `Straight links give ${more(f)}.`],
  square: ['Carpenter’s Square', (f) => `Links with one turn give ${more(f)}.`],
  bell: ['Camel Bell', (f) => `Links around the board’s edge give ${more(f)}.`],
  silk: ['Spool of Silk', (f) => `Links of ${f.count} steps or longer give ${more(f)}.`],
  fish: ['Twin Fish', (f) => `Linking the same gem twice in a row gives ${more(f)}.`],
  drum: ['War Drum', (f) => `From a combo of ${f.count} on, links give ${more(f)}.`],
  tea: ['Bowl of Tea', (f) => `A link after a pause of over ${f.count}\u00a0s gives ${more(f)}.`],
  lamp: ['Last Lamp', (f) => `With ${f.count}\u00a0s or less left, links give ${more(f)}.`],
  banner: ['Caravan Banner', (f) => `Clearing a board gives ${worth(f)}.`],
  tiger: ['Golden Tiger', (f) => `Against a guardian, links give ${more(f)}.`],
  brazier: [
    'Brazier',
    (f) =>
      `From a combo of ${f.count} on, each link melts a piece of ice. Any that melts gives ${worth(f)}.`,
  ],
  mirror: ['Bronze Mirror', (f) => `Each veil that lifts gives ${worth(f)}.`],
  ring: ['Key Ring', (f) => `Linking the keys gives ${worth(f)}.`],
  gourd: [
    'Water Gourd',
    (f) => `Fuses are ${f.count} links longer, and each that you put out gives ${worth(f)}.`,
  ],
  lodestone: [
    'Lodestone',
    (f) => `${f.count} compasses for every board. A pair that one shows adds ${worth(f)}.`,
  ],
  firecracker: ['Firecrackers', (f) => `${f.count} bombs for every board. Each gives ${worth(f)}.`],
  dice: ['Bone Die', (f) => `A shuffle for every board. Using it gives ${worth(f)}.`],
  waterskin: ['Waterskin', (f) => `The clock holds ${f.count}\u00a0s more.`],
  incense: [
    'Incense',
    (f) => `A combo waits ${f.count}\u00a0s longer, and its links give ${more(f)}.`,
  ],
  sieve: ['Miner’s Sieve', () => 'Boards have one kind of gem fewer.'],
};

const hazards: Record<Hazard, readonly [name: string, rule: string]> = {
  ice: ['Ice', 'It cannot be linked until you make a link beside it.'],
  veil: ['Veil', 'It lies face down until a side of it is open.'],
  lock: ['Lock and key', 'Locks block like rocks until you link the two keys.'],
  fuse: ['Fuse', 'It burns down by one with every link. Take it before it runs out.'],
};

export default {
  title: 'Expedition',
  board: (board: number) => `Board ${board}`,
  locked: 'The expedition sets out once you have cleared Xi’an.',
  steps: {
    link: 'Each match adds time',
    relaxedLink: 'No clock and no end, and you can undo',
    charm: 'Take a charm after each board',
    guardian: 'A guardian waits on every fifth',
  },
  kind: 'Kind of expedition',
  timed: 'Against the clock',
  relaxed: 'Relaxed',
  setOut: 'Set out',
  resume: (board: number) => `Go on to board ${board}`,
  thisWeek: 'This week',
  best: (depth: number, score: string) => `Your best: ${counted(depth, 'board')}, ${score} points`,
  figures: { depth: 'Cleared', bank: 'Time left', link: 'A link earns', score: 'Score' },
  seconds: (seconds: string) => `${seconds}\u00a0s`,

  camp: 'Camp',
  cleared: (board: number) => `Board ${board} cleared!`,
  beaten: 'Guardian beaten!',
  next: (board: number, place: string) => `Next: board ${board}, ${place}`,
  newTile: (name: string) => `New tile: ${name}`,
  fuseCost: (cost: string) => `Otherwise you lose ${cost}.`,
  prize: (prize: string) => `Win, and gain ${prize}.`,
  points: (points: string) => `${points} points`,
  pick: 'Take one charm',
  again: (held: number) => `You have ${held}. They add up.`,
  goOn: 'Go on',
  later: 'Rest here',
  saved: 'Saved. The clock waits, for days if you like.',
  held: 'Your charms',
  gain: { time: 'time', points: 'points' },
  smallerBank: (seconds: number) => `The clock holds ${seconds}\u00a0s less.`,
  burnt: (cost: string) => `A fuse burnt down! You lose ${cost}.`,

  end: 'End the expedition',
  endTitle: 'End the expedition?',
  endStake: (board: number) =>
    `You are at board ${board}. The next expedition starts from board 1, with no charms.`,
  endYes: 'End it',
  endNo: 'Keep it',
  over: 'The expedition ends',
  newBest: 'Your deepest yet!',
  oneMore: 'Set out again',
  unranked: {
    relaxed: 'Relaxed expeditions stay off the leaderboards.',
    because: 'One board keeps this expedition from ranking further.',
  },
  charms,
  bentOnly: 'It scorns a straight answer: only links that turn earn time, and half as much again.',
  hazards,
  errors: {
    'expedition-locked': 'Clear Xi’an first.',
    'not-on-offer': 'That charm is no longer on offer.',
  },
};
