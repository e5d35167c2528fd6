import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../support/storage.ts';

const run = promisify(execFile);

/** A released commit from this repository's history, installed and built in a folder of its own. */
export async function buildRelease(commit) {
  const root = mkdtempSync(join(tmpdir(), 'raiders-release-'));
  await run('git', ['archive', '--output', join(root, 'release.tar'), commit], { cwd: ROOT });
  await run('tar', ['-xf', 'release.tar'], { cwd: root });
  // Vitest sets NODE_ENV, under which the web app would be built for development.
  await run(process.execPath, ['scripts/launch.js', 'build'], {
    cwd: root,
    env: { ...process.env, NODE_ENV: 'production' },
  });

  const load = (path) => import(join(root, path));
  const protocol = await load('packages/protocol/src/index.ts');
  const players = await load('tests/support/player.ts');
  return {
    root,
    protocol,
    ...players,
    ...(await load('tests/support/race.ts')),
    ...(await load('tests/support/process.ts')),
    StrictPlayer: strictPlayer(players.HeadlessPlayer, protocol),
    remove: () => rmSync(root, { recursive: true, force: true }),
  };
}

/** The release's own headless player, which also holds all that it receives to the release's schemas. */
function strictPlayer(HeadlessPlayer, { ENDPOINTS, ErrorBody, ServerMessage }) {
  return class extends HeadlessPlayer {
    /** What did not parse. */
    misfits = [];

    constructor(url) {
      super(url);
      const { api } = this;
      this.api = async (name, request) => ENDPOINTS[name].response.parse(await api(name, request));
    }

    async fetch(path, init) {
      const response = await super.fetch(path, init);
      if (!response.ok) this.#check(ErrorBody, await response.clone().json());
      return response;
    }

    openSocket(headers) {
      const socket = super.openSocket(headers);
      return socket.on('message', (data) => this.#check(ServerMessage, JSON.parse(data)));
    }

    #check(schema, value) {
      if (!schema.safeParse(value).success) this.misfits.push(value);
    }
  };
}
