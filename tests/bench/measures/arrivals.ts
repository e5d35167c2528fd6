import { buildRelease } from '../../release/released.ts';
import { INVITES, openInvite, type Invite } from '../../support/invites.ts';
import { HeadlessPlayer } from '../../support/player.ts';
import { createStorage } from '../../support/storage.ts';
import { openPhone } from '../browser.ts';
import { defer, withCleanup } from '../cleanup.ts';
import { startGameServer } from '../load/servers.ts';
import { atMost, median, note, ratio, show, type Row } from '../report.ts';

const RELEASE_2 = '7845766';
const RUNS = 3;
const SLOWDOWN = 4;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
/** Long enough for what a page loads once it is drawn, and short of the copy for offline play. */
const AFTERWARDS_MS = 2000;

/** A stranger opens each kind of link on a slow phone. The yardstick is a room's link in release 2. */
export async function measureArrivals(): Promise<Row[]> {
  const release = await buildRelease(RELEASE_2);
  defer(release.remove);
  const storage = await createStorage('');
  defer(storage.remove);
  const old = await release.startProcess(storage.settings);
  defer(old.stop);
  const server = await startGameServer('embedded');

  const former: Arrival[] = [];
  const kinds = Object.entries(INVITES).map(([name, invite]) => ({
    name,
    invite,
    runs: [] as Arrival[],
  }));
  for (let run = 0; run < RUNS; run++) {
    former.push(await withCleanup(() => arrive(old.url, INVITES.room)));
    for (const { invite, runs } of kinds)
      runs.push(await withCleanup(() => arrive(server.url, invite)));
  }

  const all = (runs: Arrival[], figure: keyof Arrival) => runs.map((run) => run[figure]);
  const requests = median(all(former, 'requests'));
  return [
    note('A link to a room in release 2: requests', requests, show(requests)),
    ...kinds.flatMap(({ name, runs }) => [
      ratio(`A link to a ${name}: time`, [all(runs, 'ms'), all(former, 'ms')], 'ms', 0.5),
      atMost(
        '  requests',
        median(all(runs, 'requests')),
        20,
        '',
        `${median(all(runs, 'inAll'))} in all`,
      ),
    ]),
  ];
}

type Arrival = Awaited<ReturnType<typeof arrive>>;

async function arrive(url: string, { make, button }: Invite) {
  const friend = await new HeadlessPlayer(url).becomeGuest();
  defer(() => friend.close());
  const path = await make(friend);

  const { page, devtools } = await openPhone();
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const { ms, before, requests } = await openInvite(page, url + path, button);
  await page.waitForTimeout(AFTERWARDS_MS);
  return { ms, requests: before.length, inAll: requests.length };
}
