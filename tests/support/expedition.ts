import { STAGES } from '@raiders/engine';
import type { Queries } from '@raiders/server/db/transaction';
import { playLinks, resultOf, type HeadlessPlayer } from './player.ts';

export async function unlockExpedition(player: HeadlessPlayer): Promise<HeadlessPlayer> {
  for (const number of STAGES[0]?.levels ?? []) await player.clearLevel(number);
  return player;
}

/** The same without the five levels, for a test that has the database at hand. */
export async function skipFirstCity(db: Queries, player: HeadlessPlayer): Promise<HeadlessPlayer> {
  await db.progress.create({ data: { playerId: player.me.id, level: 5, stars: 1 } });
  return player;
}

/** The one under way, or else the one that ended last. */
export async function expeditionOf(player: HeadlessPlayer, relaxed = false) {
  const { expeditions } = await player.api('GET /api/expedition');
  return expeditions.find((one) => one.relaxed === relaxed);
}

/** Takes the first charm on offer, and gives the next board's match. */
export async function goOn(player: HeadlessPlayer, relaxed = false): Promise<string> {
  const charm = (await expeditionOf(player, relaxed))?.offer[0];
  return (await player.api('POST /api/expedition/runs', { body: { relaxed, charm } })).matchId;
}

export async function clearBoards(player: HeadlessPlayer, count: number, relaxed = false) {
  const results = [];
  while (results.length < count) {
    const match = await player.follow(await goOn(player, relaxed));
    playLinks(match);
    results.push(await resultOf(match).finally(match.close));
  }
  return results;
}
