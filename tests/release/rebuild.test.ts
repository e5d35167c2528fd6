// A clone is pulled and built again while its server runs.
import { execFile } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { removeIdleBuilds } from '@raiders/server/builds';
import { expect, onTestFinished, test } from 'vitest';
import { emptyDatabase, scratchFolder } from '../commands/support.ts';
import { startProcess } from '../support/process.ts';
import { ROOT } from '../support/storage.ts';

const run = promisify(execFile);
const newestIn = (root) => join(root, 'dist', readFileSync(join(root, 'dist', 'newest'), 'utf8'));

function webAppIn(root) {
  const web = join(newestIn(root), 'web');
  const files = readdirSync(web, { recursive: true }).filter((name) =>
    /\.(js|css|html|json)$/.test(name),
  );
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(web, name), 'utf8')]));
}

test('two builds of the same sources agree, and a new one takes nothing from a running server', async () => {
  const clone = scratchFolder();
  const { stdout } = await run('git', ['ls-files', '-z', '-co', '--exclude-standard'], {
    cwd: ROOT,
  });
  for (const file of stdout.split('\0'))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(clone, file));
  const build = () => run(process.execPath, ['scripts/launch.js', 'build'], { cwd: clone });
  await build();
  expect(webAppIn(clone)).toEqual(webAppIn(ROOT));

  const served = newestIn(clone);
  const server = await startProcess(await emptyDatabase(), undefined, [], clone);
  onTestFinished(async () => void (await server.stop()));
  appendFileSync(join(clone, 'apps/web/src/hooks.client.ts'), "console.debug('pulled');\n");
  await build();
  expect(newestIn(clone)).not.toBe(served);
  const page = await (await fetch(server.url)).text();
  const scripts = page.match(/\/_app\/immutable\/[\w./-]+\.js/g);
  expect(scripts.length).toBeGreaterThan(1);
  for (const script of scripts) expect((await fetch(server.url + script)).status).toBe(200);

  await server.stop();
  await removeIdleBuilds(join(clone, 'dist'), basename(newestIn(clone)));
  expect(existsSync(served)).toBe(false);
});
