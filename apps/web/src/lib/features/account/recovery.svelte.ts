import { session } from '$lib/session/session.svelte.ts';

const KEY = 'recovery-code';
/** After this long the code may have been replaced elsewhere, or the tab left to somebody else. */
const KEPT_MS = 3_600_000;

interface Kept {
  readonly playerId: string;
  readonly code: string;
  /** An older code has stopped working. */
  readonly replaces: boolean;
  readonly until: number;
}

function read(): Kept | null {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Kept | null;
    if (kept && kept.until > Date.now()) return kept;
    sessionStorage.removeItem(KEY);
  } catch {
    // Storage is blocked.
  }
  return null;
}

/**
 * A new recovery code, until the player says that they have saved it. The server cannot show it
 * again, so this tab keeps it through a reload.
 */
class UnsavedCode {
  #kept = $state.raw(read());

  readonly value = $derived(
    this.#kept && this.#kept.playerId === session.account?.id ? this.#kept.code : '',
  );

  readonly replaces = $derived(this.#kept?.replaces);

  keep(playerId: string, code: string, { replaces } = { replaces: true }): void {
    this.#write({ playerId, code, replaces, until: Date.now() + KEPT_MS });
  }

  forget(): void {
    this.#write(null);
  }

  #write(kept: Kept | null): void {
    this.#kept = kept;
    try {
      sessionStorage.setItem(KEY, JSON.stringify(kept));
    } catch {
      // Where storage is blocked, it lasts until a reload.
    }
  }
}

export const unsavedCode = new UnsavedCode();
