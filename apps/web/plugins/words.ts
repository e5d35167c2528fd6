import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const WORDS = new URL('../src/lib/words/', import.meta.url);
const PREFIX = 'virtual:words/';

const LANGUAGES = readdirSync(WORDS);
const first = readFileSync(new URL('en/first.ts', WORDS), 'utf8');
const isFirst = (section: string) => first.includes(`'./${section}.ts'`);
const isSection = (name: string) => readdirSync(new URL('en', WORDS)).includes(`${name}.ts`);

/**
 * Loads each section of the dictionary with the screens that read it: a module that mentions
 * `t.daily` is given an import of `words/<language>/daily.ts`. All languages come together, so that
 * switching never waits. The sections in `first.ts` are left to `i18n.start`, which loads only one.
 */
export const words = (): Plugin => ({
  name: 'words',
  transform: {
    filter: { id: /[\\/]web[\\/]src[\\/].*\.(svelte|ts)$/ },
    handler(code) {
      const read = new Set([...code.matchAll(/\bt\.(\w+)/g)].map(([, name = '']) => name));
      const sections = [...read].filter((name) => isSection(name) && !isFirst(name));
      const imports = sections.map((section) => `\nimport '${PREFIX}${section}';`);
      return imports.length > 0 ? { code: code + imports.join(''), map: null } : null;
    },
  },
  resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : null),
  load(id) {
    if (!id.startsWith(`\0${PREFIX}`)) return null;
    const section = id.slice(PREFIX.length + 1);
    const lines = LANGUAGES.flatMap((language) => [
      `import ${language} from '$lib/words/${language}/${section}.ts';`,
      `addWords('${language}', { ${section}: ${language} });`,
    ]);
    return [`import { addWords } from '$lib/kit/i18n.svelte.ts';`, ...lines].join('\n');
  },
});
