import { pendingHitsOf, hasSideCleared, referee, targetsOf } from './battle.ts';
import { planLink, type Skill } from './bot.ts';
import { step, type Played } from './step.ts';
import type { Entry, Game } from './types.ts';

export interface BattleBot {
  readonly skill: Skill;
  readonly seed: number;
}

/**
 * Caches each game's planned link, which is costly to find and is asked for after every move of any
 * seat.
 */
const plans = new WeakMap<Game, Entry>();

/**
 * What a bot does next, unless another seat moves first: it takes a hit as that falls due, fires
 * what it holds at the leader, gives an amulet to the leader of its own side, and otherwise links.
 */
export function nextBotMove(
  games: readonly Game[],
  seat: number,
  { skill, seed }: BattleBot,
): Entry | null {
  const game = games[seat];
  if (!game || game.resigned || hasSideCleared(games, seat)) return null;
  let move = plans.get(game) ?? planLink(game, skill, seed);
  plans.set(game, move);

  const [attack] = game.battle?.held ?? [];
  const [target] = attack ? targetsOf(games, seat, attack) : [];
  if (attack && target !== undefined) {
    const at = game.at + Math.round(skill.tapsMs / 2);
    move = { command: { kind: 'attack', attack, seat: target }, at };
  }
  const [pendingHit] = pendingHitsOf(games, seat);
  if (pendingHit && pendingHit.dueAt <= move.at) {
    const at = Math.max(game.at, pendingHit.dueAt);
    move = { command: { kind: 'hit', attack: pendingHit.attack, seat: pendingHit.seat }, at };
  }
  return move;
}

/** Makes that move, under the rules that hold for everybody. Null once time has run out. */
export function playBotMove(
  games: readonly Game[],
  seat: number,
  move: Entry,
  allowanceMs: number,
): Played | null {
  const ruling = referee(games, seat, move, allowanceMs);
  const result = step(games[seat] as Game, { ...move, ...ruling });
  return result.ok ? result : null;
}
