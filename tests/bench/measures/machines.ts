import { PACES, playBot, seededRandom, type Entry, type Game } from '@raiders/engine';
import { linksOf } from '@raiders/server/matches/links';
import { signalsOf } from '@raiders/server/matches/signals';
import { anyRankedGame, playScript, type Script } from '../../support/imitators.ts';
import { atMost, show, type Row } from '../report.ts';

const BOT_RUNS = 12_000;
const SCRIPT_RUNS = 300;
const SCRIPTS: Omit<Script, 'delayMs'>[] = [
  { takes: 'first', jitter: 0 },
  { takes: 'first', jitter: 0.5 },
  { takes: 'first', jitter: 0.9 },
  { takes: 'any', jitter: 0 },
  { takes: 'any', jitter: 0.3 },
  { takes: 'any', jitter: 0.5 },
];

/** How often the signals hold our own bots, and how often they miss scripts. */
export async function measureMachines(): Promise<Row[]> {
  const random = seededRandom(1);
  function judge(runs: number, play: (game: Game, run: number) => Entry[], leastPairs = 0) {
    const counts: number[] = [];
    while (counts.length < runs) {
      const game = anyRankedGame(random);
      if (game.pairs >= leastPairs)
        counts.push(signalsOf(linksOf(game, play(game, counts.length))).length);
    }
    const percent = (least: number) =>
      (100 * counts.filter((count) => count >= least).length) / runs;
    return { flagged: percent(1), held: percent(2) };
  }

  const bots = judge(BOT_RUNS, (game, run) =>
    playBot(game, PACES[run % PACES.length] ?? 'regular', random),
  );
  return [
    atMost(
      `Bots held, of ${show(BOT_RUNS)} runs`,
      bots.held,
      0.1,
      '%',
      `${show(bots.flagged)}% flagged`,
    ),
    ...SCRIPTS.map(({ takes, jitter }) => {
      const play = (game: Game) => playScript(game, { takes, jitter, delayMs: 900 }, random);
      const { flagged, held } = judge(SCRIPT_RUNS, play, 30);
      const name = `Scripts missed: ${takes} pair, delay ±${100 * jitter}%`;
      return atMost(name, 100 - flagged, 10, '%', `${show(held)}% held`);
    }),
  ];
}
