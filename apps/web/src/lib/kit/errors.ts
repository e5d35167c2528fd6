import { Refusal, type ErrorCode } from '@raiders/protocol';
import { loadedSections, t } from './i18n.svelte.ts';
import { toast } from './overlays.svelte.ts';

/** The browser does not send back the session's cookie. */
export class CookiesBlocked extends Error {}

export function codeOf(error: unknown): ErrorCode | 'cookies-blocked' {
  if (error instanceof CookiesBlocked) return 'cookies-blocked';
  return error instanceof Refusal ? error.code : 'internal';
}

/** Whether the same request may succeed if it is sent again. */
export const isTemporary = (error: unknown): boolean =>
  ['unavailable', 'internal', 'too-fast', 'busy'].includes(codeOf(error));

/**
 * Says what went wrong, in the player's language. A section of the dictionary may have `errors` of
 * its own, for codes that only its screens meet.
 */
export function explain(error: unknown): string {
  const code = codeOf(error);
  if (!navigator.onLine && (code === 'unavailable' || code === 'internal')) return t.common.offline;
  const errors: Partial<Record<string, string>> = { ...t.errors };
  for (const section of loadedSections()) Object.assign(errors, section.errors);
  // A newer server may know limits and codes that this build does not.
  return errors[(error as Refusal | null)?.limit ?? code] ?? errors[code] ?? t.errors.internal;
}

/** For a `catch`, where no button is waiting to show the failure. */
export const toastError = (error: unknown): void => toast(explain(error), 'error');
