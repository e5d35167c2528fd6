// An expedition is a value. The server keeps it in a row, and a device can keep its own.
import { timeLeft } from '../clock.ts';
import { deal } from '../deal.ts';
import { bagOf } from '../props.ts';
import { dealQuest } from '../quest/deal.ts';
import { inRandomOrder } from '../random.ts';
import { COMBO_WINDOW_MS, scoreOf } from '../score.ts';
import type { Bank, Board, Bonus, Game, Random, Rules } from '../types.ts';
import { expeditionLayout, FIRST_BOARD_OF, planOfBoard } from './boards.ts';
import { CHARMS, effectOf, MOST_OF_A_CHARM, totalOf, type Charm } from './charms.ts';

export interface Expedition {
  /** It has no clock, and the time that it earns counts only as points. */
  readonly relaxed: boolean;
  /** How many boards are cleared. */
  readonly depth: number;
  readonly score: number;
  /** What the next board starts with. */
  readonly bankMs: number;
  /** In the order taken. The same charm may appear several times. */
  readonly charms: readonly Charm[];
  /** One of these is to be taken before the next board. */
  readonly offer: readonly Charm[];
  readonly over: boolean;
}

export const BANK_MS = 90_000;
export const FUSE_COST_MS = 8000;
export const GUARDIAN_PRIZE_MS = 20_000;
const OFFERED = 3;
/** Worth as many points as the link itself. */
const RELAXED_LINK_MS = 5000;

export function beginExpedition(relaxed: boolean): Expedition {
  return { relaxed, depth: 0, score: 0, bankMs: BANK_MS, charms: [], offer: [], over: false };
}

const capOf = (charms: readonly Charm[]): number => BANK_MS + totalOf(charms, ({ capMs }) => capMs);

/**
 * The time that a plain link earns on the next board. It falls with every board, faster than charms
 * add up, so nobody lasts for ever.
 */
export function linkMsOf({ relaxed, depth }: Pick<Expedition, 'relaxed' | 'depth'>): number {
  return relaxed ? RELAXED_LINK_MS : Math.round((2400 * 0.967 ** depth) / (1 + depth / 5.7));
}

export function takeCharm(expedition: Expedition, charm: Charm): Expedition {
  const charms = [...expedition.charms, charm];
  return { ...expedition, charms, offer: [], bankMs: Math.min(expedition.bankMs, capOf(charms)) };
}

/**
 * The expedition as its next board begins. Null if `charm` is not on offer, or if it is missing
 * while some are.
 */
export function leaveCamp(expedition: Expedition, charm?: Charm): Expedition | null {
  if (!charm) return expedition.offer.length === 0 ? expedition : null;
  return expedition.offer.includes(charm) ? takeCharm(expedition, charm) : null;
}

export function dealNextBoard(
  expedition: Expedition,
  random: Random,
): { rules: Rules; board: Board } {
  const { relaxed, depth, bankMs, charms } = expedition;
  const layout = expeditionLayout(depth + 1, charms, random);
  const rules: Rules = {
    version: 2,
    shifts: layout.shifts,
    timeLimitMs: bankMs,
    relaxed,
    undo: relaxed,
    pausable: true,
    props: bagOf((prop) => totalOf(charms, ({ props }) => props?.[prop])),
    bank: bankOf(expedition, layout.bentOnly),
  };
  if (!layout.goal) return { rules, board: deal(layout, random).board };
  const guarded: Rules = { ...rules, version: 5, goal: layout.goal };
  return { rules: guarded, board: dealQuest(layout, guarded, random).board };
}

function bankOf(expedition: Expedition, bentOnly?: number): Bank {
  const { charms, depth } = expedition;
  const { guardian } = planOfBoard(depth + 1);
  const pays: Partial<Record<Bonus, number>> = {
    burnt: -FUSE_COST_MS,
    clear: guardian ? GUARDIAN_PRIZE_MS : 0,
  };
  const pay = (bonus: Bonus, links: number) =>
    (pays[bonus] = (pays[bonus] ?? 0) + Math.round(links * linkMsOf(expedition)));

  const plain = 1 + (guardian ? totalOf(charms, (effect) => effect.guardian) : 0);
  if (bentOnly) for (const bonus of ['oneTurn', 'twoTurns'] as const) pay(bonus, plain * bentOnly);
  else pay('link', plain);
  for (const { pays: bonus } of charms.map(effectOf)) if (bonus) pay(...bonus);
  return {
    capMs: capOf(charms),
    pays,
    melts: totalOf(charms, ({ melts }) => melts),
    comboWindowMs: COMBO_WINDOW_MS + totalOf(charms, ({ comboMs }) => comboMs),
  };
}

/** The expedition after a board has ended. Anything but a clear ends the expedition. */
export function afterBoard(expedition: Expedition, game: Game, random: Random): Expedition {
  const score = expedition.score + scoreOf(game).total;
  if (game.pairsLeft > 0) return { ...expedition, score, over: true };
  const bankMs = expedition.relaxed ? expedition.bankMs : timeLeft(game.clock, game.at);
  const next = { ...expedition, score, bankMs, depth: expedition.depth + 1 };
  return { ...next, offer: inRandomOrder(charmsOpenTo(next), random).slice(0, OFFERED) };
}

export function charmsOpenTo({ relaxed, depth, charms }: Expedition): Charm[] {
  return CHARMS.filter((charm) => {
    const { needs, timed } = effectOf(charm);
    if ((timed && relaxed) || (needs && FIRST_BOARD_OF[needs] > depth + 1)) return false;
    return charms.filter((held) => held === charm).length < MOST_OF_A_CHARM;
  });
}
