import { once } from 'node:events';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { createLog } from '../ops/log.ts';
import { redisBus } from './bus.ts';

test.each(['rediss', 'REDISS'])('%s:// names its host in the handshake', async (scheme) => {
  const server = createServer({ SNICallback: (name) => server.emit('named', name) });
  await once(server.listen(0, 'localhost'), 'listening');
  const bus = redisBus(`${scheme}://localhost:${server.address().port}`, createLog('silent'));
  onTestFinished(() => {
    bus.close();
    server.close();
  });
  expect(await once(server, 'named')).toEqual(['localhost']);
});
