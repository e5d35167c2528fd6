import { goto } from '$app/navigation';
import { page } from '$app/state';
import { mayStart } from '$lib/play/stakes.ts';
import { api } from '$lib/session/api.ts';

/** The match goes in the address, so that a reload resumes the race. */
export async function raceGhost(runId: string): Promise<void> {
  if (!(await mayStart('ghost'))) return;
  const { matchId } = await api('POST /api/replays/:id/races', { params: { id: runId } });
  await goto(`?match=${matchId}`, { replaceState: page.url.searchParams.has('match') });
}
