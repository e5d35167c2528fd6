// Builds the server and the web app into dist/<name>/, which runs without the workspace. The name
// comes from the sources, by way of launch.js, so nodes that are built apart agree on it.
import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { BUILD_LOCK, removeIdleBuilds } from '../apps/server/src/builds.ts';
import { syncTree } from '../apps/server/src/db/sync.js';

const [name] = process.argv.slice(2);
if (!name) throw new Error('Build with: npm run build');

async function buildServer(folder: string): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8')) as {
    dependencies: Record<string, string>;
  };
  await build({
    entryPoints: {
      bin: 'apps/server/src/bin.js',
      main: 'apps/server/src/main.ts',
      'embedded-worker': 'apps/server/src/db/embedded-worker.js',
    },
    outdir: folder,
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
  // Copied, so that a pull changes nothing that a running server reads.
  for (const path of ['prisma/migrations', 'prisma/generated/empty-database.tar.gz'])
    cpSync(path, join(folder, path), { recursive: true });
}

function buildWebApp(folder: string): void {
  execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], {
    cwd: 'apps/web',
    stdio: 'inherit',
    // Under another NODE_ENV, the same sources would give other files.
    env: {
      ...process.env,
      NODE_ENV: 'production',
      BUILD_NAME: name,
      BUILD_FOLDER: resolve(folder),
    },
  });
}

if (!existsSync(join('dist', name))) {
  const draft = join('dist', 'draft');
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  await buildServer(draft);
  buildWebApp(join(draft, 'web'));
  writeFileSync(join(draft, BUILD_LOCK), '');
  // Or a power cut could leave empty files under a name that says they are built.
  await syncTree(draft);
  renameSync(draft, join('dist', name));
}

writeFileSync('dist/bin.js', `#!/usr/bin/env node\nimport './${name}/bin.js';\n`, { mode: 0o755 });
writeFileSync('dist/.npmignore', `/*\n!/bin.js\n!/${name}\n`);
writeFileSync('dist/newest', name);
await removeIdleBuilds('dist', name);
