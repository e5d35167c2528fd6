/** Up to closing punctuation, a space, or anything outside ASCII. A file's extension is none. */
const PATH = /^[\w/-]*(?=\.*(?:[,;:!)\]'*~]|%(?:20|22|3E|5D|[C-F]))|\.+$)/i;
/** Up to closing punctuation, or to the percent-encoded punctuation of a Chinese sentence. */
const WITH_QUERY = /^[\w/-]*\?[\w=&-]+(?=[.,;:!)]+$|%E[23F])/;

/**
 * Chat apps take the punctuation after a link for part of it, and in Chinese the next words too.
 * Gives the address that was meant, if that is another and is one of these pages.
 */
export function meantUrl(url: string, pages: readonly string[]): string | undefined {
  const meant = spellPage((PATH.exec(url) ?? WITH_QUERY.exec(url))?.[0] ?? url, pages);
  return meant === url ? undefined : meant;
}

/** Phones begin what is typed with a capital. Codes, names and the query stay as they are. */
function spellPage(url: string, pages: readonly string[]): string | undefined {
  const [, path = '', rest = ''] = /^([^?]*?)(\/?(?:\?.*)?)$/.exec(url) ?? [];
  const typed = path.split('/');
  for (const page of pages) {
    const parts = page.replace(/\/$/, '').split('/');
    const spelled = parts.map((part, index) => (part.startsWith(':') && typed[index]) || part);
    if (spelled.join('/').toLowerCase() === path.toLowerCase()) return spelled.join('/') + rest;
  }
  return undefined;
}

/** Where to send a person whose address cannot be read: less a broken last `%`, or else home. */
export function readableUrl(url: string): string {
  let cut = url;
  // A character is up to four escapes.
  for (let escapes = 0; escapes < 4 && !isReadable(cut); escapes++)
    cut = cut.replace(/%[^%]*$/, '');
  // Two slashes would lead to another site.
  return cut !== url && /^\/\w/.test(cut) ? cut : '/';
}

function isReadable(url: string): boolean {
  try {
    decodeURI(url);
    return true;
  } catch {
    return false;
  }
}
