/** Chat apps end a link at an apostrophe or before a last dot, unless those are encoded too. */
export const profilePath = (name: string, page: 'u' | 'rivalry' = 'u'): string =>
  `/${page}/${encodeURIComponent(name).replace(/'|[._-]$/g, (char) => `%${char.charCodeAt(0).toString(16)}`)}`;
