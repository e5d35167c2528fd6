import type { Award } from '@raiders/protocol';
import { api } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';

const WAIT_MS = 1200;

/** Has the server grant what is due, tells the player, and gives all their awards. */
export async function fetchAwards(): Promise<Award[]> {
  const { awards } = await api('POST /api/me/awards');
  session.device?.logbook.saveAwards(awards);
  const fresh = awards.filter((award) => award.fresh);
  if (fresh.length > 0) (await import('./announce.ts')).announce(fresh);
  return awards;
}

/** What fails now is granted next time. */
export function checkAwards(): void {
  // After the result has had its moment, and not all at once for a crowd that finishes together.
  setTimeout(() => fetchAwards().catch(() => {}), WAIT_MS * (1 + Math.random()));
}
