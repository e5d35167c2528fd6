/** How the API names a player. A guest's name is not theirs alone, so they go by their id. */
export const handleOf = ({ id, name, guest }: { id: string; name: string; guest: boolean }) =>
  guest ? `@${id}` : name;

export const clubPath = (code: string): string => `/club/${code}`;

/** Chat apps end a link at an apostrophe or before a last dot, unless those are encoded too. */
export const profilePath = (name: string, page: 'u' | 'rivalry' = 'u'): string =>
  `/${page}/${encodeURIComponent(name).replace(/'|[._-]$/g, (char) => `%${char.charCodeAt(0).toString(16)}`)}`;
