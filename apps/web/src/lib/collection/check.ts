import { api } from '$lib/session/api.ts';

const WAIT_MS = 1200;

/** Has the server grant what is due, and tells the player. What fails now is granted next time. */
export function checkAwards(): void {
  async function check() {
    const { awards } = await api('POST /api/me/awards');
    const fresh = awards.filter((award) => award.fresh);
    if (fresh.length > 0) (await import('./announce.ts')).announce(fresh);
  }
  // After the result has had its moment, and not all at once for a crowd that finishes together.
  setTimeout(() => check().catch(() => {}), WAIT_MS * (1 + Math.random()));
}
