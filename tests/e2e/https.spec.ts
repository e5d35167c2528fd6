import { execFileSync } from 'node:child_process';
import { createHash, createPublicKey } from 'node:crypto';
import { findChromium } from '../support/programs.ts';
import { startReverseProxy } from '../support/proxy.ts';
import { linkPair } from './support/board.ts';
import { expect, test } from './support/fixtures.ts';
import { createRoom, expectBoards, pressReady, resign, result } from './support/race.ts';

/** A new key and its certificate in one text, and the hash by which Chromium is told to trust it. */
function certify(host) {
  const args = `req -x509 -newkey rsa:2048 -nodes -keyout - -days 1 -subj /CN=${host}`.split(' ');
  const pem = execFileSync('openssl', args, { stdio: 'pipe' });
  const key = createPublicKey(pem).export({ type: 'spki', format: 'der' });
  return { pem, pin: createHash('sha256').update(key).digest('base64') };
}

test('friends race over https and wss, with a Secure cookie @slow', async ({
  playwright,
  server,
}) => {
  const { pem, pin } = certify('raiders.test');
  const proxy = await startReverseProxy(server.port, { tls: { key: pem, cert: pem } });
  const address = `raiders.test:${proxy.port}`;
  const browser = await playwright.chromium.launch({
    executablePath: findChromium(),
    args: [
      '--host-resolver-rules=MAP raiders.test 127.0.0.1',
      '--no-proxy-server',
      `--ignore-certificate-errors-spki-list=${pin}`,
    ],
  });
  try {
    const [host, friend] = [await browser.newPage(), await browser.newPage()];
    const invite = await createRoom(host, `https://${address}`);
    expect(invite).toContain(`https://${address}/race/`);

    const socket = friend.waitForEvent('websocket');
    const response = await friend.goto(invite);
    expect((await response.securityDetails()).protocol).toMatch(/^TLS/);
    expect((await socket).url()).toBe(`wss://${address}/api/socket`);
    expect(await friend.context().cookies()).toMatchObject([{ httpOnly: true, secure: true }]);

    await pressReady(host, friend);
    await expectBoards(host, friend);
    await linkPair(friend);
    await resign(host);
    await expect(result(friend)).toContainText('You win!');
  } finally {
    await browser.close();
    proxy.close();
  }
});
