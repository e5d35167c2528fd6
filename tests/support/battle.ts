import { BattleClient, type MatchClient } from '@raiders/client';
import { attackOf, findPairs, type Attack } from '@raiders/engine';
import { playLinks } from './player.ts';

const clients = new WeakMap<MatchClient, BattleClient>();

export function battleOf(match: MatchClient): BattleClient {
  const battle = clients.get(match) ?? new BattleClient(match);
  clients.set(match, battle);
  return battle;
}

/** Takes the hits that are due, and fires whatever is held. In a race, that is nothing. */
export function fight(match: MatchClient): void {
  const battle = battleOf(match);
  battle.land();
  for (const attack of match.run?.game.battle?.held ?? []) battle.fire(attack);
}

/** Links until this attack is held, and leaves other attack tiles alone while it can. */
export function earn(match: MatchClient, attack: Attack): void {
  while (match.run && !match.run.game.battle?.held.includes(attack)) {
    const { rules, board } = match.run.game;
    const worth = (cell: number) => [undefined, attack].indexOf(attackOf(rules, board.cells[cell]));
    const [[from, to] = [0, 0]] = findPairs(board).sort(([a], [b]) => worth(b) - worth(a));
    if (!match.play({ kind: 'link', from, to }).ok) throw new Error(`No ${attack} was earned`);
  }
}

/** Links until something that hits is held. A dealt board may not have every attack. */
export function earnAttack(match: MatchClient): Attack {
  for (; match.run && match.run.game.pairsLeft > 1; playLinks(match, 1)) {
    const held = match.run.game.battle?.held ?? [];
    const attack = held.find((one) => one !== 'amulet');
    if (attack) return attack;
    if (held.length > 0) battleOf(match).fire('amulet');
  }
  throw new Error('No attack was earned');
}
