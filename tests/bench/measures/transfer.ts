import { linkPair } from '../../e2e/support/board.ts';
import { openPhone } from '../browser.ts';
import { startGameServer } from '../load/servers.ts';
import { atMost, sum, type Row } from '../report.ts';

/** Every byte received, headers included, from the home page to the first link of level 1. */
export async function measureTransfer(): Promise<Row[]> {
  const server = await startGameServer('embedded');
  const { page, devtools } = await openPhone();
  const requests = new Map<string, { url: URL; bytes: number }>();
  const open = (id: string, url: string) => {
    if (/^(http|ws)/.test(url)) requests.set(id, { url: new URL(url), bytes: 0 });
  };
  const add = (id: string, bytes: number) => {
    const request = requests.get(id);
    if (request) request.bytes += bytes;
  };
  devtools
    .on('Network.requestWillBeSent', ({ requestId, request }) => open(requestId, request.url))
    .on('Network.webSocketCreated', ({ requestId, url }) => open(requestId, url))
    .on('Network.loadingFinished', (event) => add(event.requestId, event.encodedDataLength))
    .on('Network.webSocketFrameReceived', ({ requestId, response }) =>
      add(requestId, Buffer.byteLength(response.payloadData)),
    );
  await devtools.send('Network.enable');

  await page.goto(server.url);
  await page.locator('a[href="/campaign/1"]').tap();
  await page.getByRole('button', { name: 'Play' }).tap();
  await linkPair(page, 'touch');
  await page.waitForLoadState('networkidle');

  const all = [...requests.values()];
  const scripts = all.filter(({ url }) => url.pathname.endsWith('.js'));
  const foreign = all.filter(({ url }) => url.host !== new URL(server.url).host);
  const kilobytes = (some: typeof all) => sum(some.map(({ bytes }) => bytes)) / 1000;
  return [
    atMost(
      'To a playable first level: JS',
      kilobytes(scripts),
      85,
      ' KB',
      `${scripts.length} files`,
    ),
    atMost('  in all', kilobytes(all), 200, ' KB', `${all.length} requests`),
    atMost('  requests to third parties', foreign.length, 0, ''),
  ];
}
