import { afterAll, expect, test } from 'vitest';
import { hostParty, joinParty } from '../support/party.ts';
import { acknowledged, HeadlessPlayer, playLinks } from '../support/player.ts';
import { until } from '../support/until.ts';
import { startCluster } from './cluster.ts';

const cluster = await startCluster();
const players = [];
afterAll(() => {
  players.forEach((player) => player.close());
  return cluster.close();
});

test('a party spans two nodes, and loses no point when each is killed in mid-round', async () => {
  for (let count = 0; count < 7; count++)
    players.push(await new HeadlessPlayer(cluster.balancer.url).becomeGuest());
  const host = await hostParty(players[0], { rounds: 1 });
  const guests = await Promise.all(
    players.slice(1).map((one, i) => joinParty(one, host.code, `Guest ${i}`)),
  );
  for (const node of cluster.nodes) expect(await node.metric('sockets')).toBeGreaterThan(0);
  await host.steer({ kind: 'start' });
  const boards = await Promise.all(guests.map((guest) => guest.board(1)));

  for (const node of cluster.nodes) {
    for (const board of boards) playLinks(board, 5);
    await node.stop('SIGKILL');
    await Promise.all(boards.map(acknowledged));
    await node.start();
  }
  await until(() => host.view.race?.links === 60);
  boards.slice(1).forEach((board) => playLinks(board));
  boards[0].play({ kind: 'resign' });

  await until(() => guests.every(({ view }) => view.phase === 'podium'));
  const points = guests.map(({ view }) => view.me.standing.score);
  expect(points[0]).toBe(1000);
  for (const finisher of points.slice(1)) expect(finisher).toBeGreaterThan(2600);
  expect(Math.max(...points)).toBe(3400);
});
