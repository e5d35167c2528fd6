// Builds the server and the web app into dist/, which runs without the workspace.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, sep } from 'node:path';
import { build } from 'esbuild';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  dependencies: Record<string, string>;
};

rmSync('dist', { recursive: true, force: true });

await build({
  entryPoints: {
    bin: 'apps/server/src/bin.js',
    main: 'apps/server/src/main.ts',
    'embedded-worker': 'apps/server/src/db/embedded-worker.js',
  },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // These bring native or WebAssembly files of their own.
  external: Object.keys(dependencies),
  // The CommonJS packages in the bundle expect a `require`.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});

execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], {
  cwd: 'apps/web',
  stdio: 'inherit',
});

// Tells the server which paths are pages, so that the rest can answer 404.
const pages = readdirSync('apps/web/src/routes', { recursive: true, encoding: 'utf8' })
  .filter((file) => basename(file) === '+page.svelte')
  .map((file) =>
    dirname(`${sep}${file}`)
      .replaceAll(sep, '/')
      .replace(/\[(\w+)[^\]]*\]/g, ':$1'),
  );
writeFileSync('dist/web/pages.json', JSON.stringify(pages));
