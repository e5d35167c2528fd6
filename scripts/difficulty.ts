// Plays every level, race board and daily board with the bot, and prints how hard each is.
import { parseArgs } from 'node:util';
import chapters from '../apps/web/src/lib/words/en/chapters.ts';
import story from '../apps/web/src/lib/words/en/story.ts';
import { HABITS, measureClubWins, playDailyBoards } from '../packages/engine/src/club-trials.ts';
import {
  mean,
  measureEvenedDuels,
  measureHeadStarts,
  measureLevel,
  measureMedals,
  playTrials,
  summarise,
} from '../packages/engine/src/difficulty.ts';
import {
  dailyLayoutOf,
  FORM_TRIES,
  LEVELS,
  MAP_IDS,
  mapLayout,
  MEDALS,
  PACES,
  RACE_SIZES,
  raceLayout,
  seededRandom,
  SHIFT_RULES,
  STAGES,
  type Layout,
  type Random,
} from '../packages/engine/src/index.ts';
import { DAILY_DESIGNS } from '../packages/engine/src/levels/daily.ts';

type Figures = ReturnType<typeof measureLevel>;

const MAX_GAMES = 10_000;
const LABEL_WIDTH = 28;

function readGames(): number {
  try {
    const { games } = parseArgs({ options: { games: { type: 'string', default: '100' } } }).values;
    if (/^[1-9]\d*$/.test(games) && Number(games) <= MAX_GAMES) return Number(games);
    throw new Error(`--games takes a whole number from 1 to ${MAX_GAMES}, not "${games}"`);
  } catch (error) {
    console.error(`${(error as Error).message}\nUsage: pnpm difficulty [--games N]`);
    process.exit(2);
  }
}

const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;

/** A label, then a group of columns for each pace. */
function printRow(label: string, groups: readonly (readonly string[])[]): void {
  const text = groups.map((cells) => cells.map((cell) => cell.padStart(7)).join(''));
  console.log([label.padEnd(LABEL_WIDTH), ...text].join(' |'));
}

function printHeading(label: string, columns: readonly string[]): void {
  console.log();
  printRow(
    '',
    PACES.map((pace) => [pace.padStart(7 * columns.length)]),
  );
  printRow(
    label,
    PACES.map(() => columns),
  );
}

const levelCells = (figures: readonly Figures[]): string[] => [
  percent(mean(figures, ({ winRate }) => winRate)),
  percent(mean(figures, ({ clockUsed }) => clockUsed)),
  mean(figures, ({ meanStars }) => meanStars).toFixed(2),
  percent(mean(figures, ({ threeStarRate }) => threeStarRate)),
  percent(mean(figures, ({ crownRate }) => crownRate)),
  mean(figures, ({ reshuffles }) => reshuffles).toFixed(2),
];

function printCampaign(games: number): void {
  for (const { place, levels: numbers } of STAGES) {
    const levels = LEVELS.filter(({ number }) => numbers.includes(number));
    printHeading(place, ['wins', 'clock', 'stars', '3-star', 'crown', 'shuffl']);
    const byPace = PACES.map((pace) => levels.map((level) => measureLevel(level, pace, games)));
    levels.forEach(({ number }, index) => {
      const groups = byPace.map((figures) => levelCells(figures.slice(index, index + 1)));
      printRow(
        `${String(number).padStart(2)} ${chapters.titles[number] ?? story.opening.title}`,
        groups,
      );
    });
    printRow('   mean', byPace.map(levelCells));
  }
}

function printMedals(games: number): void {
  console.log(`\nmedal times in seconds: ${MEDALS.join(', ')}`);
  const sprint = raceLayout('medium', 'still', seededRandom(1));
  console.log('sprint', measureMedals(sprint, games));
  for (const level of LEVELS) console.log(level.number, measureMedals(level, games));
}

function printContest(label: string, layouts: [name: string, Layout][], games: number): void {
  printHeading(`${label.padEnd(19)}dead ends`, ['wins', 'l/min']);
  for (const [name, layout] of layouts) {
    const byPace = PACES.map((pace, seed) => summarise(playTrials(layout, pace, games, seed)));
    const deadEnds = `${(100 * mean(byPace, ({ deadEndRate }) => deadEndRate)).toFixed(1)}%`;
    printRow(
      name + deadEnds.padStart(LABEL_WIDTH - name.length),
      byPace.map(({ winRate, linksPerMinute }) => [percent(winRate), linksPerMinute.toFixed(1)]),
    );
  }
}

function printHeadStarts(rooms: number): void {
  printHeading('head starts, rounds 3 to 6', ['wins']);
  const boards: Record<string, (random: Random) => Layout> = {
    'random map': (random) => mapLayout('random', random),
    'medium, down': (random) => raceLayout('medium', 'down', random),
  };
  for (const size of RACE_SIZES)
    boards[`${size}, still`] = (random) => raceLayout(size, 'still', random);
  for (const [name, layoutOf] of Object.entries(boards))
    printRow(
      name,
      measureHeadStarts(layoutOf, rooms).map((share) => [percent(share)]),
    );
}

function printEvenedDuels(rivalries: number): void {
  console.log('\nevened-up duels: the wins of the slower bot, after 5 tries each and after 28');
  for (const paces of [
    ['beginner', 'expert'],
    ['beginner', 'regular'],
    ['regular', 'expert'],
  ] as const) {
    const shares = [FORM_TRIES.best, FORM_TRIES.latest].map((tries) =>
      percent(measureEvenedDuels(paces, tries, rivalries)),
    );
    console.log(paces.join(' against ').padEnd(28), ...shares);
  }
}

function printClubs(count: number): void {
  printHeading(`wins in ${count} clubs, 200 weeks`, ['mean', 'least', 'most']);
  const clubs = Array.from({ length: count }, (_, index) => {
    const games = playDailyBoards(PACES, 200, index + 1);
    return Object.values(HABITS).map((habit) =>
      PACES.map((_, member) => measureClubWins(games, { [member]: habit })[member] ?? 0),
    );
  });
  Object.keys(HABITS).forEach((name, habit) => {
    const groups = PACES.map((_, member) => {
      const shares = clubs.map((club) => club[habit]?.[member] ?? 0);
      return [mean(shares, Number), Math.min(...shares), Math.max(...shares)].map(percent);
    });
    printRow(`one who is ${name}`, groups);
  });
}

const games = readGames();
const random = seededRandom(1);
console.log(`${games} games per board and pace, with no props.
clock: share of the time limit used. shuffl: reshuffles per game. l/min: links a minute.
dead ends: games with a reshuffle, over all paces.`);

printCampaign(games);
printMedals(games);
for (const size of RACE_SIZES) {
  printContest(
    `${size} race`,
    SHIFT_RULES.map((shift) => [shift, raceLayout(size, shift, random)]),
    games,
  );
}
printContest(
  'maps',
  MAP_IDS.map((map) => [map, mapLayout(map, random)]),
  games,
);
printContest(
  'daily',
  Object.entries(DAILY_DESIGNS).map(([name, design]) => [name, dailyLayoutOf(design, random)]),
  games,
);
printHeadStarts(Math.ceil(games / 3));
printEvenedDuels(Math.ceil(games / 10));
printClubs(Math.ceil(games / 30));
