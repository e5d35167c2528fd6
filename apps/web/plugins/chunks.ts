// How the app is split into files. Left alone, the bundler makes a hundred small ones, which compress
// badly, and whose headers come to a quarter of their weight.
import type { Rolldown } from 'vite';

export const FIRST_LEVEL =
  /routes[\\/](campaign[\\/]\[level\][\\/])?\+|hooks\.client|root\.js|client[\\/]client/;

/** The first level's words import it. In a later group, it would bring that whole group along. */
const GRAMMAR = /words[\\/]\w+[\\/]grammar\.ts/;

/** The pages that friends' links lead to, and the rivals' bars, which most of them load next. */
const ARRIVALS = Object.entries({
  room: /routes[\\/]race[\\/]\[code\][\\/]\+/,
  duel: /routes[\\/]duel[\\/]\[id\][\\/]\+/,
  club: /routes[\\/]club[\\/]\[code\][\\/]\+/,
  party: /routes[\\/]party[\\/]\[code\][\\/]\+/,
  daily: /routes[\\/]daily[\\/]\+/,
  replay: /routes[\\/]replay[\\/]\[id\][\\/]\+/,
  rivals: /rivals[\\/]parts\.ts/,
});

/**
 * Only the app's own modules are grouped by who imports them. A package is imported through its
 * index, so every page would seem to use all of it.
 */
const APP = /web[\\/]src[\\/]|virtual:words/;
const ALSO_SHARED =
  /node_modules[\\/]svelte[\\/]|protocol|news[\\/](Challenge|Moderator|Password)|engine[\\/]src[\\/](battle|maps|formats|party)/;

function groupOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const users = new Set(APP.test(id) ? [id] : []);
  for (const user of users) graph.getModuleInfo(user)?.importers.forEach((one) => users.add(one));
  const arrivals = ARRIVALS.filter(([, page]) => [...users].some((user) => page.test(user)));
  if (arrivals.length > 1 || ALSO_SHARED.test(id)) return 'shared';
  const entries = [...users].filter((user) => graph.getModuleInfo(user)?.importers.length === 0);
  return entries.length > 1 || id.endsWith('.css') ? arrivals[0]?.[0] : undefined;
}

/**
 * A group takes its modules with all that they import, unless an earlier group has them. So the first
 * level is one script and one stylesheet. A page in `ARRIVALS` adds up to three: what those pages
 * share, what it shares with other pages, and its own script.
 */
export const groups: Rolldown.CodeSplittingGroup[] = [
  { name: 'game', test: (id) => FIRST_LEVEL.test(id) || GRAMMAR.test(id) },
  { name: (id, graph) => (groupOf(id, graph) === 'shared' ? 'shared' : null) },
  { name: groupOf },
];
