// What passes between the seats of a battle. All of it is worked out from their logs, so nothing
// else is stored, and nothing can be lost.
import { countPairs, parseBoard } from './board.ts';
import { GEM_COUNT, gemRange } from './gems.ts';
import { rulesFor } from './step.ts';
import {
  ATTACKS,
  type Attack,
  type Bag,
  type Command,
  type Game,
  type Layout,
  type Rules,
  type Strike,
  type Tile,
} from './types.ts';

/** From an attack to its hit. */
export const WARNING_MS = 1000;
/** From one hit to the next. Attacks that are sent meanwhile wait their turn. */
export const IMMUNITY_MS = 5000;
/** How far behind the leader the last side must be to have a tailwind, for each rival side. */
const TAILWIND_PAIRS = 2;
/** Battles take longer than races, so they get longer. */
const TIME_FACTOR = 1.25;

/** The attack tiles of a board, for as far as it has pairs for them. */
const ARSENAL: readonly Attack[] = ['sandstorm', 'amulet', 'seal', 'mirage', 'sandstorm'];

/** What anybody may know of a seat. */
export type Front = Pick<Game, 'pairsLeft' | 'resigned' | 'at' | 'team' | 'battle'>;

/** An attack that its target has not taken yet. `seat` is the sender. */
export interface Debt extends Strike {
  readonly dueAt: number;
}

/** A battle on this layout: its rules, and the layout to deal, which has the attack tiles. */
export function battleFor(layout: Layout, props?: Bag): { rules: Rules; layout: Layout } {
  const spare = gemRange(1, GEM_COUNT).filter((gem) => !layout.gems.includes(gem));
  const attacks = Object.fromEntries(ATTACKS.map((attack, i) => [attack, spare[i]])) as Record<
    Attack,
    Tile
  >;
  const pairs = countPairs(parseBoard(layout.shape));
  const armed = Math.max(3, Math.round(pairs / 10));
  // The attack tiles stand in for some kinds of gem, since more kinds mean more dead ends.
  const kinds = Math.max(
    layout.gems.length - Math.min(armed, ATTACKS.length),
    Math.ceil(layout.gems.length * 0.7),
  );
  const gems = Array.from({ length: pairs }, (_, pair) =>
    pair < armed
      ? attacks[ARSENAL[pair % ARSENAL.length] as Attack]
      : (layout.gems[pair % kinds] as Tile),
  );
  const battle = { ...layout, gems, timeLimitMs: Math.round(layout.timeLimitMs * TIME_FACTOR) };
  return { rules: { ...rulesFor(battle, { props }), version: 2, attacks }, layout: battle };
}

export const areAllies = (fronts: readonly Pick<Front, 'team'>[], a: number, b: number): boolean =>
  (fronts[a]?.team ?? a) === (fronts[b]?.team ?? b);

/** The first to clear does so for their team. */
export const hasSideCleared = (fronts: readonly Front[], seat: number): boolean =>
  fronts.some(({ pairsLeft }, index) => pairsLeft === 0 && areAllies(fronts, seat, index));

/** The seats that are still playing and that an attack may go to, the leader first. */
export function targetsOf(fronts: readonly Front[], seat: number, attack: Attack): number[] {
  return fronts
    .map((front, index) => ({ ...front, index }))
    .filter(({ index }) => areAllies(fronts, seat, index) === (attack === 'amulet'))
    .filter(({ index, resigned }) => !resigned && !hasSideCleared(fronts, index))
    .sort((a, b) => a.pairsLeft - b.pairsLeft || a.at - b.at)
    .map(({ index }) => index);
}

/** What a seat has yet to take, in the order in which it falls due. An amulet is due at once. */
export function debtsOf(fronts: readonly Front[], seat: number): Debt[] {
  const taken = fronts[seat]?.battle?.taken ?? [];
  const owed = fronts.flatMap(({ battle }, sender) =>
    (battle?.sent ?? [])
      .filter((sent) => sent.seat === seat)
      .map((sent) => ({ ...sent, seat: sender })),
  );
  for (const hit of taken) {
    const paid = owed.findIndex((debt) => isSame(debt, hit));
    if (paid >= 0) owed.splice(paid, 1);
  }

  let immuneUntil = (fronts[seat]?.battle?.struckAt ?? -Infinity) + IMMUNITY_MS;
  return owed
    .sort((a, b) => a.at - b.at)
    .map((debt) => {
      if (debt.attack === 'amulet') return { ...debt, dueAt: debt.at };
      const dueAt = Math.max(debt.at + WARNING_MS, immuneUntil);
      immuneUntil = dueAt + IMMUNITY_MS;
      return { ...debt, dueAt };
    })
    .sort((a, b) => a.dueAt - b.dueAt);
}

const isSame = (a: Omit<Strike, 'at'>, b: Omit<Strike, 'at'>) =>
  a.seat === b.seat && a.attack === b.attack;

export interface Ruling {
  readonly refusal?: 'not-in-rules' | 'hit-owed';
  readonly heavy?: boolean;
}

/** What `step` cannot tell from one log. News of an attack may be `allowanceMs` on its way. */
export function referee(
  fronts: readonly Front[],
  seat: number,
  { command, at }: { command: Command; at: number },
  allowanceMs: number,
): Ruling {
  const own = fronts[seat];
  if (!own?.battle) return {};
  const debts = debtsOf(fronts, seat);
  const overdueAt =
    (debts.find(({ attack }) => attack !== 'amulet')?.dueAt ?? Infinity) + allowanceMs;

  if ('from' in command) {
    if (own.pairsLeft === 1 && at > overdueAt) return { refusal: 'hit-owed' };
    return { heavy: command.kind === 'link' && hasTailwind(fronts, seat) };
  }
  if (!('attack' in command)) return {};
  const harms = command.attack !== 'amulet';
  if (command.kind === 'hit') {
    if (!debts.some((debt) => isSame(debt, command))) return { refusal: 'not-in-rules' };
    // One link may be finished first, since no hit lands between two taps.
    return { heavy: harms && own.battle.priorLinkAt > overdueAt };
  }

  const isFit = command.seat in fronts && areAllies(fronts, seat, command.seat) !== harms;
  return isFit ? {} : { refusal: 'not-in-rules' };
}

/** Whether a seat is on the side that is last, and well behind. Attacks alone would cancel out in a duel. */
export function hasTailwind(fronts: readonly Front[], seat: number): boolean {
  const bestOf = (member: number) =>
    fronts[targetsOf(fronts, member, 'amulet')[0] ?? -1]?.pairsLeft ?? 0;
  const rivals = targetsOf(fronts, seat, 'seal').map(bestOf);
  const own = bestOf(seat);
  const sides = new Set(fronts.map(({ team }, index) => team ?? index)).size;
  return own >= Math.max(...rivals) && own - Math.min(...rivals) >= TAILWIND_PAIRS * (sides - 1);
}
