import { LIMITS, Refusal } from '@raiders/protocol';
import { expect, test } from 'vitest';
import { memoryStorage } from '../../../tests/support/device-storage.ts';
import { Outbox } from './outbox.ts';

const MOVES = { seq: 0, entries: [{ command: { kind: 'pause' }, at: 5 }] };
const GAME = { id: 'game', seq: 0, log: '', queuedAt: 1, owner: 'me', level: 1, boardId: 'board' };

/** An outbox whose every request is refused, and the ids that it has tried to send. */
function refusedWith(code) {
  const sent = [];
  const outbox = new Outbox(async (_, { params }) => {
    sent.push(params.id);
    throw new Refusal(code);
  }, memoryStorage());
  outbox.gameListener = { owner: () => 'me', onAnswer: (game) => outbox.remove(game.id) };
  return { outbox, sent, left: () => outbox.entries.map(({ id }) => id) };
}

test.each([
  ['unavailable', false, ['game'], ['game', 'moves']],
  ['no-session', false, ['game'], ['game', 'moves']],
  ['internal', true, ['game', 'moves'], ['game', 'moves']],
  ['not-your-seat', true, ['game', 'moves'], ['moves']],
  ['conflict', true, ['game', 'moves'], []],
])('after %s, a flush gives %s, having tried %j and kept %j', async (code, done, tried, kept) => {
  const { outbox, sent, left } = refusedWith(code);
  outbox.putMoves('moves', MOVES);
  outbox.put(GAME);
  expect([await outbox.flush(), sent, left()]).toEqual([done, tried, kept]);
});

test("a game in play and another player's game are not sent", async () => {
  const { outbox, sent, left } = refusedWith('conflict');
  outbox.put({ ...GAME, inPlay: {} });
  outbox.put({ ...GAME, id: 'theirs', owner: 'them', queuedAt: 2 });
  await outbox.flush();
  expect([sent, left()]).toEqual([[], ['game', 'theirs']]);
});

test('moves whose player never comes back are dropped once they are too old to count', async () => {
  const { outbox, left } = refusedWith('not-your-seat');
  outbox.put({ id: 'old', seq: 0, log: '5 pause\n', queuedAt: Date.now() - LIMITS.idleRunMs - 1 });
  await outbox.flush();
  expect(left()).toEqual([]);
});

test('two tabs that write at the same moment lose nothing', () => {
  // Browsers pass a tab's writes to the others a little later, so each starts from the same copy.
  const copies = [new Map(), new Map()];
  copies.forEach((copy, tab) => new Outbox(null, memoryStorage(copy)).putMoves(`m${tab}`, MOVES));
  const merged = new Outbox(null, memoryStorage(new Map(copies.flatMap((copy) => [...copy]))));
  expect(['m0', 'm1'].map((id) => merged.findMoves(id))).toEqual([MOVES, MOVES]);
});

test("a tab that follows a match online leaves another tab's offline game of it alone", () => {
  const { outbox } = refusedWith('conflict');
  outbox.put(GAME);
  outbox.putMoves(GAME.id, MOVES);
  outbox.removeMoves(GAME.id);
  expect(outbox.games).toEqual([GAME]);
});
