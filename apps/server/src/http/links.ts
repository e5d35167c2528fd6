/**
 * Matches a path up to closing punctuation, a space, or anything outside ASCII. The dot of a file's
 * extension does not end it.
 */
const PATH = /^[\w/-]*(?=\.*(?:[,;:!)\]'*~]|%(?:20|22|3E|5D|[C-F]))|\.+$)/i;
/** Up to closing punctuation, or to the percent-encoded punctuation of a Chinese sentence. */
const WITH_QUERY = /^[\w/-]*\?[\w=&-]+(?=[.,;:!)]+$|%E[23F])/;

/**
 * Chat apps treat the punctuation after a link as part of it, and in Chinese the following words
 * too. Returns the intended address, if it differs and is one of these pages.
 */
export function correctedUrl(url: string, pages: readonly string[]): string | undefined {
  const meant = spellPage((PATH.exec(url) ?? WITH_QUERY.exec(url))?.[0] ?? url, pages);
  return meant === url ? undefined : meant;
}

/**
 * Corrects the case of a page's path, since phones capitalise the first letter. Codes, names and
 * the query stay as they are.
 */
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

/**
 * Where to redirect an address that cannot be decoded: the same without its broken last escape, or
 * else home.
 */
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
