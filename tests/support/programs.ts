import { existsSync, readdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, dirname, join } from 'node:path';

function find(names: string[], otherFolders: string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...otherFolders];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The headless shell comes first, since it has no browser window to draw and so runs faster. */
export function findChromium(): string | undefined {
  const onMac = ['/Applications/Google Chrome.app/Contents/MacOS'];
  return (
    process.env.CHROMIUM ||
    find(
      ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'Google Chrome'],
      onMac,
    )
  );
}

/** The folder with PostgreSQL's server programs, which Debian keeps off the PATH. */
export function findPostgres(): string | undefined {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  const postgres = find(
    ['postgres'],
    versions.map((version) => join(debian, version, 'bin')),
  );
  return postgres && dirname(postgres);
}

/** WebKitGTK's WebDriver, where there is a virtual screen for it too. */
export const findWebKit = (): string | undefined => find(['xvfb-run']) && find(['WebKitWebDriver']);

export const findOpenSsl = (): string | undefined => find(['openssl']);

export const findRedis = (): string | undefined => find(['redis-server', 'valkey-server']);

export const findPgBouncer = (): string | undefined => find(['pgbouncer'], ['/usr/sbin']);

export function freePort(): Promise<number> {
  const server = createServer();
  return new Promise((resolve) =>
    server.listen(0, '127.0.0.1', () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => resolve(port));
    }),
  );
}
