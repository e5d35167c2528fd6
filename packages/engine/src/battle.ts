// The rules between the seats of a battle. Everything here is derived from their logs, so nothing
// else is stored, and nothing can be lost.
import { countPairs, parseBoard } from './board.ts';
import { GEM_COUNT, gemRange } from './gems.ts';
import { rulesFor } from './step.ts';
import {
  ATTACKS,
  type Attack,
  type Bag,
  type Command,
  type Entry,
  type Game,
  type Layout,
  type Rules,
  type AttackRecord,
  type Tile,
} from './types.ts';

/** The time from an attack to its hit. */
export const WARNING_MS = 1000;
/** The least time between two hits. Attacks that are sent meanwhile wait their turn. */
export const IMMUNITY_MS = 5000;
/** How far behind the leader the last side must be to have a tailwind, for each rival side. */
const TAILWIND_PAIRS = 2;
/** Battles take longer than races, so their time limit is this many times as long. */
const TIME_FACTOR = 1.25;

/** The attack tiles that a board gets, in order. A small board has only the first few. */
const ATTACK_TILES: readonly Attack[] = ['sandstorm', 'amulet', 'seal', 'mirage', 'sandstorm'];

/** What anybody may know of a seat. */
export type SeatProgress = Pick<Game, 'pairsLeft' | 'resigned' | 'at' | 'team' | 'battle'>;

/** An attack that its target has not taken yet. `seat` is the sender. */
export interface PendingHit extends AttackRecord {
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
  const attackPairs = Math.max(3, Math.round(pairs / 10));
  // The attack tiles stand in for some kinds of gem, since more kinds mean more dead ends.
  const kinds = Math.max(
    layout.gems.length - Math.min(attackPairs, ATTACKS.length),
    Math.ceil(layout.gems.length * 0.7),
  );
  const gems = Array.from({ length: pairs }, (_, pair) =>
    pair < attackPairs
      ? attacks[ATTACK_TILES[pair % ATTACK_TILES.length] as Attack]
      : (layout.gems[pair % kinds] as Tile),
  );
  const battle = { ...layout, gems, timeLimitMs: Math.round(layout.timeLimitMs * TIME_FACTOR) };
  return { rules: { ...rulesFor(battle, { props }), version: 2, attacks }, layout: battle };
}

export const areAllies = (
  seats: readonly Pick<SeatProgress, 'team'>[],
  a: number,
  b: number,
): boolean => (seats[a]?.team ?? a) === (seats[b]?.team ?? b);

/** Whether a seat's side has cleared. One member's clear counts for the whole team. */
export const hasSideCleared = (seats: readonly SeatProgress[], seat: number): boolean =>
  seats.some(({ pairsLeft }, index) => pairsLeft === 0 && areAllies(seats, seat, index));

/** The seats that are still playing and that an attack may go to, the leader first. */
export function targetsOf(seats: readonly SeatProgress[], seat: number, attack: Attack): number[] {
  return seats
    .map((progress, index) => ({ ...progress, index }))
    .filter(({ index }) => areAllies(seats, seat, index) === (attack === 'amulet'))
    .filter(({ index, resigned }) => !resigned && !hasSideCleared(seats, index))
    .sort((a, b) => a.pairsLeft - b.pairsLeft || a.at - b.at)
    .map(({ index }) => index);
}

/**
 * The attacks that a seat has yet to take, in the order in which they fall due. An amulet is due at
 * once.
 */
export function pendingHitsOf(seats: readonly SeatProgress[], seat: number): PendingHit[] {
  const taken = seats[seat]?.battle?.taken ?? [];
  const owed = seats.flatMap(({ battle }, sender) =>
    (battle?.sent ?? [])
      .filter((sent) => sent.seat === seat)
      .map((sent) => ({ ...sent, seat: sender })),
  );
  for (const hit of taken) {
    const paid = owed.findIndex((pendingHit) => isSame(pendingHit, hit));
    if (paid >= 0) owed.splice(paid, 1);
  }

  let immuneUntil = (seats[seat]?.battle?.struckAt ?? -Infinity) + IMMUNITY_MS;
  return owed
    .sort((a, b) => a.at - b.at)
    .map((pendingHit) => {
      if (pendingHit.attack === 'amulet') return { ...pendingHit, dueAt: pendingHit.at };
      const dueAt = Math.max(pendingHit.at + WARNING_MS, immuneUntil);
      immuneUntil = dueAt + IMMUNITY_MS;
      return { ...pendingHit, dueAt };
    })
    .sort((a, b) => a.dueAt - b.dueAt);
}

const isSame = (a: Omit<AttackRecord, 'at'>, b: Omit<AttackRecord, 'at'>) =>
  a.seat === b.seat && a.attack === b.attack;

export interface Ruling extends Pick<Entry, 'tailwind' | 'overdue'> {
  readonly refusal?: 'not-in-rules' | 'hit-owed';
}

/**
 * Checks what `step` cannot tell from one log alone. An attack may take up to `allowanceMs` to
 * reach its target.
 */
export function referee(
  seats: readonly SeatProgress[],
  seat: number,
  { command, at }: { command: Command; at: number },
  allowanceMs: number,
): Ruling {
  const own = seats[seat];
  if (!own?.battle) return {};
  const pending = pendingHitsOf(seats, seat);
  const overdueAt =
    (pending.find(({ attack }) => attack !== 'amulet')?.dueAt ?? Infinity) + allowanceMs;

  if ('from' in command) {
    if (own.pairsLeft === 1 && at > overdueAt) return { refusal: 'hit-owed' };
    return { tailwind: command.kind === 'link' && hasTailwind(seats, seat) };
  }
  if (!('attack' in command)) return {};
  const harms = command.attack !== 'amulet';
  if (command.kind === 'hit') {
    if (!pending.some((pendingHit) => isSame(pendingHit, command)))
      return { refusal: 'not-in-rules' };
    // A player may finish one link first, since a hit never lands between two taps.
    return { overdue: harms && own.battle.priorLinkAt > overdueAt };
  }

  const isValidTarget = command.seat in seats && areAllies(seats, seat, command.seat) !== harms;
  return isValidTarget ? {} : { refusal: 'not-in-rules' };
}

/**
 * Whether a seat's side is last, and well behind. Without this help, attacks would cancel out in a
 * duel.
 */
export function hasTailwind(seats: readonly SeatProgress[], seat: number): boolean {
  const bestOf = (member: number) =>
    seats[targetsOf(seats, member, 'amulet')[0] ?? -1]?.pairsLeft ?? 0;
  const rivals = targetsOf(seats, seat, 'seal').map(bestOf);
  const own = bestOf(seat);
  const sides = new Set(seats.map(({ team }, index) => team ?? index)).size;
  return own >= Math.max(...rivals) && own - Math.min(...rivals) >= TAILWIND_PAIRS * (sides - 1);
}
