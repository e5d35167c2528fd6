// Races and battles between bots, for tuning. See docs/difficulty.md.
import { nextBotMove, playBotMove } from './battle-bot.ts';
import { battleFor } from './battle.ts';
import { SKILLS } from './bot.ts';
import { deal } from './deal.ts';
import { mean } from './difficulty.ts';
import { raceLayout, type RaceSize } from './formats.ts';
import { seededRandom } from './random.ts';
import { rulesFor, startGame } from './step.ts';
import type { Entry, Game } from './types.ts';

export interface Trial {
  readonly battle: boolean;
  readonly size: RaceSize;
  readonly seats: number;
  readonly teams?: number;
  /** How many times as fast as the others the first seat plays. */
  readonly speed?: number;
  /** The first seat takes no hit until it has one pair left. */
  readonly dodges?: boolean;
}

const ALLOWANCE_MS = 1000;

/** Plays until the first clear. */
function playTrial({ battle, size, seats, teams, speed = 1, dodges }: Trial, seed: number) {
  const random = seededRandom(seed);
  const plain = raceLayout(size, 'still', random);
  const { rules, layout } = battle ? battleFor(plain) : { rules: rulesFor(plain), layout: plain };
  const { board } = deal(layout, random);
  const sideOf = (seat: number) => seat % (teams ?? seats);
  const games = Array.from({ length: seats }, (_, seat) =>
    startGame(rules, board, { team: teams && sideOf(seat) }),
  );
  const { tapsMs, effortMs } = SKILLS.regular;

  function moveOf(game: Game, seat: number): Entry | null {
    const factor = seat === 0 ? speed : 1;
    const bot = {
      skill: { tapsMs: tapsMs / factor, effortMs: effortMs / factor },
      seed: seed * seats + seat,
    };
    if (!dodges || seat > 0 || game.pairsLeft === 1) return nextBotMove(games, seat, bot);
    const withoutAttacks = games.map((one) =>
      one === game || !one.battle ? one : { ...one, battle: { ...one.battle, sent: [] } },
    );
    return nextBotMove(withoutAttacks, seat, bot);
  }

  let halfWayLeader: number | undefined;
  while (true) {
    const moves = games.map(moveOf) as Entry[];
    const at = Math.min(...moves.map((move) => move.at));
    const seat = moves.findIndex((move) => move.at === at);
    const played = playBotMove(games, seat, moves[seat] as Entry, ALLOWANCE_MS);
    if (!played) throw new Error('A regular bot ran out of time');
    const { pairs, pairsLeft } = (games[seat] = played.game);
    if (pairsLeft <= pairs / 2) halfWayLeader ??= sideOf(seat);
    if (pairsLeft === 0) return { winner: sideOf(seat), halfWayLeader, timeMs: at };
  }
}

/** Shares are from 0 to 1. */
export function measureTrials(trial: Trial, count: number) {
  const results = Array.from({ length: count }, (_, seed) => playTrial(trial, seed));

  return {
    leaderLoses: mean(results, ({ winner, halfWayLeader }) => winner !== halfWayLeader),
    firstWins: mean(results, ({ winner }) => winner === 0),
    timeMs: mean(results, ({ timeMs }) => timeMs),
  };
}
