import type { Award } from '@raiders/protocol';
import { api } from '../api.ts';
import { session } from '../session.svelte.ts';

const WAIT_MS = 1200;

/**
 * Asks the server to grant any awards that are due, announces the new ones, and returns them all.
 */
export async function fetchAwards(): Promise<Award[]> {
  const { awards } = await api('POST /api/me/awards');
  session.device?.offlineJourney.saveAwards(awards);
  const fresh = awards.filter((award) => award.fresh);
  if (fresh.length > 0) (await import('./announce.ts')).announce(fresh);
  return awards;
}

/**
 * Calls `fetchAwards` shortly. A failure is ignored, since the next call grants the same awards.
 */
export function checkAwards(): void {
  // The delay lets the result show first. Its random part spreads out the requests of a party.
  setTimeout(() => fetchAwards().catch(() => {}), WAIT_MS * (1 + Math.random()));
}
