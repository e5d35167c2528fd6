import { afterAll, expect, test } from 'vitest';
import { startApp } from '../support/app.ts';
import { playLinks } from '../support/player.ts';

const app = await startApp();
afterAll(app.close);

test.each(['POST /api/duels', 'POST /api/daily/runs', 'POST /api/ranked/runs'])(
  'somebody who watches a try from %s is sent its progress, and none of its links',
  async (start) => {
    const [player, onlooker] = [await app.guest(), await app.guest()];
    const { matchId } = await player.api(start, { body: {} });
    const match = await player.follow(matchId);
    const socket = await onlooker.rawSocket();
    socket.send({ type: 'follow', topic: `match:${matchId}` });
    expect((await socket.next('match')).match.board).toBeNull();

    playLinks(match, 1);
    expect(await socket.next('progress', 'entries')).toMatchObject({
      type: 'progress',
      progress: { links: 1, shape: expect.stringMatching(/^[o#.]+$/) },
    });
  },
);
