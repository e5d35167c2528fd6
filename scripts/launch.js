// Behind `npm start`, `npm test` and the rest: installs and builds whatever is out of date, then
// runs the task. It needs nothing but Node, so it is plain JavaScript with no dependencies.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { unsupportedNode } from '../apps/server/src/ops/node-version.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

/** What tools, editors and file managers leave among the sources, and tests. */
const NOT_SOURCE = /^(node_modules|generated|Thumbs\.db|\..*|.*~|.*\.test\.ts)$/;
const [task = 'start', ...taskArguments] = process.argv.slice(2);
const underPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/');

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !NOT_SOURCE.test(name));
  return names.sort().flatMap((name) => filesUnder(`${path}/${name}`));
}

/** The same on every system, and in every clone. @param {string[]} sources */
function digestOf(sources) {
  const hash = createHash('sha256');
  for (const file of sources.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}

/** @param {string} file @param {string} text */
const holds = (file, text) => existsSync(file) && readFileSync(file, 'utf8') === text;

/**
 * Does the work unless its sources are as they were when the stamp was written.
 * @param {string} stamp @param {string[]} sources @param {() => void} work
 */
function unlessFresh(stamp, sources, work) {
  const digest = digestOf(sources);
  if (holds(stamp, digest)) return;
  rmSync(stamp, { force: true });
  work();
  writeFileSync(stamp, digest);
}

/** @param {string} what @param {string} command @param {string[]} args @param {import('node:child_process').SpawnSyncOptions} [options] */
function run(what, command, args, options) {
  console.error(`${what}…`);
  const { status, stdout, stderr } = spawnSync(command, args, {
    encoding: 'utf8',
    maxBuffer: 1e8,
    ...options,
  });
  if (status !== 0) fail(`${stdout ?? ''}${stderr ?? ''}\n${what} failed; the reason is above.`);
}

function install() {
  // For a git dependency npm lays out the packages itself, and not as the workspace needs them.
  if (existsSync('node_modules/.bin') && !existsSync('node_modules/.pnpm'))
    rmSync('node_modules', { recursive: true });
  unlessFresh('node_modules/.installed', ['pnpm-lock.yaml', 'pnpm-workspace.yaml'], () => {
    const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
    const pnpm = underPnpm ? 'pnpm' : `npx --yes --no-package-lock-only ${packageManager}`;
    // Building needs the development packages, whatever NODE_ENV says. With scripts on,
    // `prepare` would start all this again.
    const flags =
      '--frozen-lockfile --prod=false --ignore-scripts --config.confirmModulesPurge=false';
    run('Installing', `${pnpm} install ${flags}`, [], { shell: true });
  });
}

function generate() {
  unlessFresh(
    'apps/server/src/generated/.stamp',
    ['prisma/schema.prisma', 'pnpm-lock.yaml'],
    () => {
      // Any executable will do: `generate` never runs the schema engine, but would download it.
      const env = {
        ...process.env,
        PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
        CHECKPOINT_DISABLE: '1',
      };
      run(
        'Generating the database client',
        process.execPath,
        ['node_modules/prisma/build/index.js', 'generate'],
        { env },
      );
    },
  );
  const script = 'scripts/empty-database.js';
  unlessFresh('prisma/generated/.stamp', [script, 'apps/server/package.json'], () =>
    // Optimising code that runs once would take 200 MB more.
    run('Making an empty database', process.execPath, ['--liftoff-only', script]),
  );
}

/** Gives the build's name. */
function build() {
  const name = digestOf([
    ...['apps', 'packages', 'prisma', 'package.json', 'pnpm-lock.yaml', 'tsconfig.base.json'],
    ...['scripts/build.ts', 'scripts/browsers.js', 'scripts/empty-database.js'],
  ]);
  if (!holds('dist/newest', name) || !existsSync(`dist/${name}`))
    run('Building', process.execPath, ['--import', 'tsx', 'scripts/build.ts', name]);
  return name;
}

/** @param {string} script @param {string[]} flags */
function handOver(script, flags = []) {
  const child = spawn(process.execPath, [...flags, '--import', 'tsx', script, ...taskArguments], {
    stdio: 'inherit',
  });
  child.on('exit', (code) => process.exit(code ?? 1));
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']))
    process.on(signal, () => child.kill(signal));
}

const complaint = unsupportedNode(process.versions.node);
if (complaint) fail(complaint);

// npm runs `prepare` to make a git dependency usable. pnpm runs it after every install.
if (task === 'prepare' && underPnpm) process.exit();

install();
generate();
const built = task !== 'setup' && task !== 'dev' && build();

if (task === 'start') {
  // In this same process, so that signals reach the server.
  process.argv.splice(2, 1);
  await import(new URL(`../dist/${built}/main.js`, import.meta.url).href);
} else if (task === 'bench') handOver('tests/bench/main.ts', ['--max-semi-space-size=64']);
else if (!['setup', 'build', 'prepare'].includes(task)) handOver(`scripts/${task}.ts`);
