// Starting a match ends the player's other games, so every start first asks them through this file.
import { gamesAtStake } from '@raiders/client';
import { Refusal, type GameInProgress, type Setup } from '@raiders/protocol';
import { t } from '$lib/kit/i18n.svelte.ts';
import { ask } from '$lib/kit/overlays.svelte.ts';
import { api, outbox } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';

/** Call before starting a match. False if the player chooses to keep their current game. */
export async function mayStart(mode: Setup['mode']): Promise<boolean> {
  return (await confirmLosses(mode)) !== null;
}

/**
 * Call before getting ready for a race. The server will not start one for a player who is in
 * another game, so this resigns those games, after asking. False if the player keeps them.
 */
export async function makeWayForRace(): Promise<boolean> {
  const games = await confirmLosses('race');
  for (const { matchId: id } of games ?? [])
    await api('POST /api/matches/:id/resignation', { params: { id } });
  return games !== null;
}

async function confirmLosses(mode: Setup['mode']): Promise<GameInProgress[] | null> {
  await session.ensurePlayer();
  // Send pending moves first, or a game with links made offline would look untouched.
  if (!(await outbox.flush())) throw new Refusal('unavailable');
  const games = await gamesAtStake(api, mode);
  // A solo game with no links yet is not worth asking about.
  const atRisk = games.filter((game) => game.seats > 1 || game.links > 0 || isRated(game));
  const lines = await Promise.all(atRisk.map(describeLoss));
  return lines.length === 0 ||
    (await ask({ title: t.play.stakes.title, lines, yes: t.play.stakes.yes, no: t.play.stakes.no }))
    ? games
    : null;
}

const isRated = ({ setup }: GameInProgress) =>
  setup.mode === 'race' ? setup.rated : setup.mode === 'ranked';

async function describeLoss(game: GameInProgress): Promise<string> {
  const { setup, seats, links } = game;
  if (isRated(game)) return t.play.stakes.rated;
  if (seats > 1) return t.play.stakes.race;
  // Loaded on demand, to keep it out of the first level's download.
  const { nameOf } = await import('./mode-name.ts');
  return t.play.stakes.solo(nameOf(setup), t.play.links(links));
}
