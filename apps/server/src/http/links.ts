/** Up to closing punctuation, a space, or anything outside ASCII. A file's extension is none. */
const PATH = /^[\w/-]*(?=\.*(?:[,;:!)\]'*~]|%(?:20|22|3E|5D|[C-F]))|\.+$)/i;
/** Up to closing punctuation, or to the percent-encoded punctuation of a Chinese sentence. */
const WITH_QUERY = /^[\w/-]*\?[\w=&-]+(?=[.,;:!)]+$|%E[23F])/;

/**
 * Chat apps take the punctuation after a link for part of it, and in Chinese the next words too.
 * Gives the address that was meant, if that is another and is one of these pages.
 */
export function meantUrl(url: string, pages: readonly string[]): string | undefined {
  const meant = (PATH.exec(url) ?? WITH_QUERY.exec(url))?.[0];
  const isPage = (page: string) =>
    new RegExp(`^${page.replace(/:\w+/g, '[^/]+').replace(/\/$/, '')}/?(\\?|$)`).test(meant ?? '');
  return meant && pages.some(isPage) ? meant : undefined;
}
