import { cpSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '@raiders/engine';
import { withConnection } from '@raiders/server/backups/connection';
import { migrate } from '@raiders/server/db/migrate';
import { expect, test } from 'vitest';
import { acknowledged, playLinks } from '../support/player.ts';
import { applyAsCut, readJournal } from '../support/power.ts';
import { emptyDatabase, scratchFolder, serve } from './support.ts';

const LIVES = 3;
const CUTS_A_LIFE = 35;
const PRELOAD = new URL('../support/journal.js', import.meta.url);

function copyOf(folder) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

/** A server starts, is played on and stops. Gives its changes, and when each move was acknowledged. */
async function live(folder) {
  const JOURNAL = join(scratchFolder(), 'journal');
  const server = await serve({
    DATA_DIR: copyOf(folder),
    JOURNAL,
    NODE_OPTIONS: `--import=${PRELOAD}`,
  });
  const moves = [];
  async function play() {
    const player = await server.visitor().becomeGuest();
    for (let runs = 0; runs < 3; runs++) {
      const match = await player.startLevel(1, true);
      const { runId } = match.state.view.seats[0];
      for (let head = 1; head <= 8; head++) {
        playLinks(match, 1);
        await acknowledged(match);
        moves.push({ runId, head, end: statSync(JOURNAL).size });
      }
      match.close();
    }
    player.close();
  }
  await Promise.all([play(), play()]);
  await server.stop();
  return { changes: readJournal(JOURNAL), moves };
}

/** Opens a disk as a start would, but without syncing it, since it is thrown away next. */
async function lostOf(dataDir, moves) {
  async function readRuns(client) {
    await migrate(client);
    return (await client.query('SELECT id, head FROM "Run"')).rows;
  }
  const runs = await withConnection({ dataDir }, readRuns, { durable: false });
  return moves.filter(
    ({ runId, head }) => !runs.some((run) => run.id === runId && run.head >= head),
  );
}

test('after each of 105 power cuts the database opens, with every acknowledged move', async () => {
  let folder = (await emptyDatabase()).DATA_DIR;
  let earlier = [];
  // Each life begins on a disk that was cut in the last, so cuts also fall into recoveries.
  for (let life = 0; life < LIVES; life++) {
    const { changes, moves } = await live(folder);
    const playing = changes.filter(({ end }) => end >= moves[0].end && end <= moves.at(-1).end);

    function cut(seed, moments) {
      const random = seededRandom(seed);
      const { end } = moments[Math.floor(random() * moments.length)];
      const disk = copyOf(folder);
      applyAsCut(
        disk,
        changes.filter((change) => change.end <= end),
        random,
      );
      return { disk, promised: [...earlier, ...moves.filter((move) => move.end <= end)] };
    }
    const seeds = Array.from({ length: CUTS_A_LIFE }, (_, index) => life * 100 + index + 1);
    async function check() {
      for (let seed = seeds.pop(); seed; seed = seeds.pop()) {
        // Half fall into play, and half anywhere: the start, a migration, the last checkpoint.
        const { disk, promised } = cut(seed, seed % 2 ? playing : changes);
        expect(await lostOf(disk, promised), `seed ${seed}`).toEqual([]);
        rmSync(disk, { recursive: true });
      }
    }
    await Promise.all([check(), check()]);
    ({ disk: folder, promised: earlier } = cut(life * 100 + 99, playing));
  }
  expect(earlier.length).toBeGreaterThan(0);
}, 900_000);
