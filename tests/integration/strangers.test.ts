// What keeps an account its owner's, on a server where nothing is set.
import { createLog } from '@raiders/server/ops/log';
import { afterAll, describe, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { PASSWORD } from '../support/player.ts';

const lines = [];
const log = createLog('warn', { write: (line) => lines.push(line) });
const app = await startApp({ log });
afterAll(app.close);

const NEW_PASSWORD = 'a camel crosses the dune';
const refused = (call, code, limit?) => expect(call).rejects.toMatchObject({ code, limit });

function visitorFrom(address, node = app) {
  const visitor = node.visitor();
  visitor.headers['x-forwarded-for'] = address;
  return visitor;
}

const recover = (name, recoveryCode, password = NEW_PASSWORD) =>
  app.visitor().api('POST /api/recoveries', { body: { name, recoveryCode, password } });

test('a new password replaces the recovery code, and forgets other browsers', async () => {
  const owner = await app.account();
  const { id, name } = owner.me;
  const intruder = await app.visitor().signIn(name);
  const stolen = await intruder.api('POST /api/me/recovery-code', { body: { password: PASSWORD } });
  const fresh = await owner.api('PUT /api/me/password', {
    body: { current: PASSWORD, password: NEW_PASSWORD },
  });
  expect(await app.db.prisma.knownBrowser.count({ where: { playerId: id } })).toBe(1);
  await refused(recover(name, stolen.recoveryCode), 'wrong-recovery-code');
  expect(await recover(name, fresh.recoveryCode)).toMatchObject({ id });
});

test.each(['password', 'Qwertyuiop', 'abababab', 'woaini1314', 'Marco Polo'])(
  '%j is refused as a new password, wherever one is chosen',
  async (password) => {
    const name = 'Marco Polo';
    const owner = await app.account(name).catch(() => app.visitor().signIn(name));
    await refused(app.visitor().signUp(name, password), 'password-common');
    await refused(recover(name, 'any', password), 'password-common');
    await refused(
      owner.api('PUT /api/me/password', { body: { current: PASSWORD, password } }),
      'password-common',
    );
  },
);

describe('behind a proxy on this computer', () => {
  test("a stranger's guesses lock out only the stranger, and are logged", async () => {
    const { name } = (await app.account()).me;
    const stranger = visitorFrom('203.0.113.1');
    for (let tries = 0; tries < 10; tries++)
      await refused(stranger.signIn(name, 'guess'), 'wrong-password');
    for (let tries = 0; tries < 40; tries++)
      await refused(stranger.signIn(name, 'guess'), 'too-many-attempts', 'signInAttempts');
    await visitorFrom('203.0.113.2').signIn(name);
    expect(lines.join()).toContain('guessing a password');
  });

  test('forged addresses gain thirty guesses, and spare a known browser and the recovery code', async () => {
    const owner = app.visitor();
    const body = { name: 'Forged At', password: PASSWORD };
    const { recoveryCode } = await owner.api('POST /api/accounts', { body });
    const guess = (number) => visitorFrom(`198.51.100.${number}`).signIn(body.name, 'guess');
    for (let number = 0; number < 30; number++) await refused(guess(number), 'wrong-password');
    await refused(guess(30), 'too-many-attempts', 'signInAttemptsPerName');
    await owner.signIn(body.name);
    await recover(body.name, recoveryCode);
  });

  test('forged addresses make only so many guests', async () => {
    app.clock.advance(3_600_000);
    const node = await app.addNode({ log, settings: { SERVER_GUESTS_PER_HOUR: '3' } });
    const arrive = (number) => visitorFrom(`198.51.100.${number}`, node).becomeGuest();
    await Promise.all([1, 2, 3].map(arrive));
    await refused(arrive(4), 'too-fast', 'serverGuestsPerHour');
    expect(lines.at(-1)).toContain('SERVER_GUESTS_PER_HOUR');
  });

  test.each([{ TRUST_PROXY: 'off' }, { HOST: '0.0.0.0' }])(
    'with %j the header is ignored',
    async (settings) => {
      app.clock.advance(3_600_000);
      const node = await app.addNode({ log, settings: { ...settings, GUESTS_PER_HOUR: '1' } });
      await visitorFrom('198.51.100.1', node).becomeGuest();
      await refused(visitorFrom('198.51.100.2', node).becomeGuest(), 'too-fast', 'guestsPerHour');
      expect(lines.join()).toContain('set TRUST_PROXY');
    },
  );
});

test("correct sign-ins use none of an address's or a name's allowance", async () => {
  const node = await app.addNode({
    limits: { signInAttemptsPerAddress: 2, signInAttemptsPerName: 2 },
  });
  const { name } = (await node.account()).me;
  for (let count = 0; count < 5; count++) await visitorFrom('192.0.2.9', node).signIn(name);
  for (const other of ['Nobody', 'No One'])
    await refused(visitorFrom('192.0.2.9', node).signIn(other), 'wrong-password');
  await refused(
    visitorFrom('192.0.2.9', node).signIn(name),
    'too-many-attempts',
    'signInAttemptsPerAddress',
  );
});
