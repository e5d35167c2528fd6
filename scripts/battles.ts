// Plays races and battles between regular bots, and prints the table in docs/difficulty.md.
import { measureTrials, type Trial } from '../packages/engine/src/battle-trials.ts';

const GAMES = 400;
const TABLES: Record<string, Omit<Trial, 'battle'>> = {
  '4 players, 8×10': { seats: 4, size: 'medium' },
  '4 players, 6×8': { seats: 4, size: 'small' },
  '2 players, 8×10': { seats: 2, size: 'medium' },
  '2 against 2, 8×10': { seats: 4, teams: 2, size: 'medium' },
};

const percent = (share: number) => `${Math.round(100 * share)}%`;

for (const [name, table] of Object.entries(TABLES)) {
  for (const battle of [false, true]) {
    const equal = measureTrials({ ...table, battle }, GAMES);
    const wins = (first: Partial<Trial>) =>
      percent(measureTrials({ ...table, battle, ...first }, GAMES).firstWins);
    console.log(
      `${name}, ${battle ? 'battle' : 'race'}: the half-way leader loses ${percent(equal.leaderLoses)},`,
      `a faster player wins ${wins({ speed: 1.3 })}, it lasts ${Math.round(equal.timeMs / 1000)} s`,
      battle
        ? `and putting hits off wins ${wins({ dodges: true })} against ${percent(equal.firstWins)}`
        : '',
    );
  }
}
