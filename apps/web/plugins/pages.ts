import { dirname, relative, sep } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

/**
 * Writes `pages.json`, which gives the files of each page and of each language's first words. The
 * server lists them in a page's HTML, so that they all load at once, and answers 404 to other paths.
 */
export const listPages = (): Plugin => ({
  name: 'list-pages',
  applyToEnvironment: ({ name }) => name === 'client',
  generateBundle: {
    // Vite removes chunks that held only styles in its own hook.
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const pages: Record<string, string[]> = {};
      const words: Record<string, string> = {};
      for (const chunk of chunks) {
        for (const id of chunk.moduleIds) {
          const language = /words\/(\w+)\/first\.ts$/.exec(id)?.[1];
          if (language) words[language] = chunk.fileName;
          if (id.endsWith('/+page.svelte')) pages[patternOf(id)] = filesOf(chunk, bundle);
        }
      }
      const source = JSON.stringify({ pages, words });
      this.emitFile({ type: 'asset', fileName: 'pages.json', source });
    },
  },
});

const patternOf = (file: string) =>
  `/${relative('src/routes', dirname(file))}`.replaceAll(sep, '/').replace(/\[(\w+)\]/g, ':$1');

/** A chunk's scripts and styles, after those of all that it imports. */
function filesOf(chunk: Rolldown.OutputChunk, bundle: Rolldown.OutputBundle): string[] {
  const files = new Set<string>();
  const seen = new Set<string>();
  function visit({ fileName, imports, viteMetadata }: Rolldown.OutputChunk) {
    seen.add(fileName);
    for (const name of imports) if (!seen.has(name)) visit(bundle[name] as Rolldown.OutputChunk);
    for (const file of [fileName, ...(viteMetadata?.importedCss ?? [])]) files.add(file);
  }
  visit(chunk);
  return [...files];
}
