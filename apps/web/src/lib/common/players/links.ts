export type AccountPath = '/sign-in' | '/sign-up' | '/recover' | '/handover';

export const isForm = (url: URL): boolean =>
  /^\/(sign-in|sign-up|recover|handover)$/.test(url.pathname);

/** Where an account form leads when it is done: `?next=` if that is on this site, or else home. */
export function nextPath(url: URL): string {
  try {
    const next = new URL(url.searchParams.get('next') ?? '/', url.origin);
    // A path that starts with two slashes would be read as another host.
    const local = next.origin === url.origin && !next.pathname.startsWith('//');
    return local && !isForm(next) ? next.pathname + next.search : '/';
  } catch {
    return '/';
  }
}

/** A link to an account form that comes back to the page at `url` afterwards. */
export function returningTo(form: AccountPath, url: URL): string {
  const next = isForm(url) ? nextPath(url) : url.pathname + url.search;
  return next === '/' ? form : `${form}?next=${encodeURIComponent(next)}`;
}
