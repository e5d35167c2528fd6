// No game is given up unasked: whatever may start a match goes through here first.
import { i18n } from '$lib/i18n/index.svelte.ts';
import { api } from '$lib/session/api.ts';
import { outbox } from '$lib/session/outbox.ts';
import { session } from '$lib/session/session.svelte.ts';
import { ask } from '$lib/ui/question.svelte.ts';
import { gamesAtStake } from '@raiders/client';
import { Refusal, type GameInProgress, type Setup } from '@raiders/protocol';

/** For a match that starts now. False if the player would rather keep what they are playing. */
export async function mayStart(mode: Setup['mode']): Promise<boolean> {
  return (await agreeToLose(mode)) !== null;
}

/** For a race that starts once others are ready. The server holds that back for a busy player. */
export async function makeWayForRace(): Promise<boolean> {
  const games = await agreeToLose('race');
  for (const { matchId: id } of games ?? [])
    await api('POST /api/matches/:id/resignation', { params: { id } });
  return games !== null;
}

/** The words for every way to play are too many to load with the first level. */
export const nameOf = async (setup: Setup): Promise<string> =>
  (await import('$lib/replay/setting.ts')).settingOf(setup).name;

async function agreeToLose(mode: Setup['mode']): Promise<GameInProgress[] | null> {
  await session.ensurePlayer();
  // Or a game that was won offline would pass for one with nothing to lose.
  if (!(await outbox.flush())) throw new Refusal('unavailable');
  const games = await gamesAtStake(api, mode);
  // A level with no link made is nothing to lose.
  const dear = games.filter(({ seats, links }) => seats > 1 || links > 0);
  const lines = await Promise.all(dear.map(describeLoss));
  const t = i18n.t.play.stakes;
  return lines.length === 0 || (await ask({ title: t.title, lines, yes: t.yes, no: t.no }))
    ? games
    : null;
}

async function describeLoss({ setup, seats, links }: GameInProgress): Promise<string> {
  const t = i18n.t.play;
  if (seats === 1) return t.stakes.solo(await nameOf(setup), t.links(links));
  return t.stakes[setup.mode === 'race' && setup.rated ? 'rated' : 'race'];
}
