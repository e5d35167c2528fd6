import type { MatchClient } from '@raiders/client';
import type { Rival } from '@raiders/protocol';
import { letTimePass } from './paced.ts';
import { playLinks, resultOf, type HeadlessPlayer } from './player.ts';

export async function startRanked(player: HeadlessPlayer): Promise<MatchClient> {
  return player.follow((await player.api('POST /api/ranked/runs')).matchId);
}

export const rivalOf = (match: MatchClient) => match.state.view?.rivals?.[0] as Rival;

/** Clears a ranked race against a recording in this share of the rival's time. */
export async function raceRecording(
  clock: { advance(ms: number): unknown },
  player: HeadlessPlayer,
  share: number,
) {
  const match = await startRanked(player);
  const [view, rival] = [match.state.view, rivalOf(match)];
  await letTimePass(clock, share * (rival.times.at(-1) ?? 0), match);
  playLinks(match);
  return { ...(await resultOf(match).finally(match.close)), view, rival };
}
