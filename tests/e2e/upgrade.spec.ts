import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startProcess } from '../support/process.ts';
import { createStorage, ROOT } from '../support/storage.ts';
import { button, link } from './support/accounts.ts';
import { clearBoard, linkPair } from './support/board.ts';
import { expect, test } from './support/fixtures.ts';
import { clearLevel, expectKept, reopen, startLevel, TRAVELLER } from './support/offline.ts';

const MARK = '<!-- The next release -->';

/** Builds the game again in a folder of its own, with one word and one picture changed. */
async function buildNextRelease(root) {
  const filter = (path) => !/node_modules|\.svelte-kit/.test(path.slice(ROOT.length));
  for (const path of ['apps/web', 'dist', 'package.json', 'tsconfig.base.json'])
    cpSync(join(ROOT, path), join(root, path), { recursive: true, filter });
  for (const path of ['node_modules', 'apps/web/node_modules', 'prisma', 'scripts'])
    symlinkSync(join(ROOT, path), join(root, path));

  const web = join(root, 'apps/web');
  const edit = (path, change) =>
    writeFileSync(join(web, path), change(readFileSync(join(web, path), 'utf8')));
  edit('src/lib/words/en/campaign.ts', (text) => text.replace("play: 'Play'", "play: 'Set off'"));
  edit('static/art/star.svg', (text) => text + MARK);
  const folder = join(root, 'dist', readFileSync(join(ROOT, 'dist/newest'), 'utf8'), 'web');
  await promisify(execFile)(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], {
    cwd: web,
    env: { ...process.env, BUILD_NAME: 'next', BUILD_FOLDER: folder },
  });
}

const hasNewArt = async (page) =>
  (await page.evaluate(async () => (await fetch('/art/star.svg')).text())).includes(MARK);
const keptBuilds = async (page) => (await page.evaluate(() => caches.keys())).length - 1;

test('@slow a release comes with the next start, whole, and takes the older logs', async ({
  newPerson,
}) => {
  test.setTimeout(400_000);
  const next = mkdtempSync(join(tmpdir(), 'raiders-release-'));
  const storage = await createStorage();
  await buildNextRelease(next);
  let server = await startProcess(storage.settings);
  const { url, port } = server;
  const old = await newPerson({ ...TRAVELLER, baseURL: url });
  try {
    await old.goto('/campaign/1');
    await expectKept(old);
    await server.stop();
    await clearLevel(old);
    await link(old, 'Continue the journey').tap();
    await old.getByText('Relaxed: no clock').tap();
    await startLevel(old);
    await linkPair(old, 'touch');
    let loads = 0;
    old.on('load', () => loads++);

    server = await startProcess({ ...storage.settings, PORT: port }, undefined, [], next);
    const fresh = await old.context().newPage();
    await test.step('the next start is all new, and the game in play stays all old', async () => {
      await fresh.goto('/campaign/1');
      await expect(button(fresh, 'Set off')).toBeVisible();
      expect(await hasNewArt(fresh)).toBe(true);
      const isTakenOver = async () => {
        const { installing, waiting, active } = await navigator.serviceWorker.ready;
        return (await caches.keys()).length > 2 && !installing && !waiting && active.state;
      };
      await expect.poll(() => fresh.evaluate(isTakenOver), { timeout: 60_000 }).toBe('activated');

      await old.bringToFront();
      expect(await hasNewArt(old)).toBe(false);
      await clearBoard(old, 'touch');
      await expect(link(old, 'Continue the journey')).toBeVisible();
      expect(loads).toBe(0);
      await expect
        .poll(async () => (await (await old.request.get('/api/campaign')).json()).next)
        .toBe(3);
    });

    await test.step('the new one then opens with no server, and the old files go', async () => {
      await old.close();
      await server.stop();
      await reopen(fresh, '/campaign/3');
      await expect(button(fresh, 'Set off')).toBeVisible();
      expect(await hasNewArt(fresh)).toBe(true);
      await expect.poll(() => keptBuilds(fresh)).toBe(1);
    });
  } finally {
    await server.stop();
    storage.remove();
    rmSync(next, { recursive: true, force: true });
  }
});
