import type { RoomSettings } from '@raiders/protocol';
import type { HeadlessPlayer } from './player.ts';
import { until } from './until.ts';

type RoomHandle = Awaited<ReturnType<HeadlessPlayer['joinRoom']>>;

/** Seats the players in a new room, in order. The first is its host. */
export async function openRoom(players: HeadlessPlayer[], settings: Partial<RoomSettings> = {}) {
  const [host] = players as [HeadlessPlayer];
  const { code } = await host.api('POST /api/rooms', {
    body: { settings: { size: 'small', ...settings } },
  });
  const rooms: RoomHandle[] = [];
  for (const player of players) rooms.push(await player.joinRoom(code));
  return { code, rooms };
}

/** Everyone presses Ready. Resolves with the new match's id. */
export async function readyUp(rooms: RoomHandle[]): Promise<string> {
  await until(() => rooms.every(({ view }) => view?.phase === 'waiting'));
  const last = rooms[0]?.view?.matchId;
  for (const room of rooms) room.act({ kind: 'ready', ready: true });
  return until(
    () => rooms[0]?.view?.matchId !== last && rooms[0]?.view?.matchId,
  ) as Promise<string>;
}

/** A race that has begun, with each player's view of the room and of the match. */
export async function startRace(players: HeadlessPlayer[], settings?: Partial<RoomSettings>) {
  const { code, rooms } = await openRoom(players, settings);
  const matchId = await readyUp(rooms);
  const matches = await Promise.all(players.map((player) => player.follow(matchId)));
  return { code, rooms, matchId, matches };
}

/** A quick match between two players, which is rated if both have accounts. */
export async function startRatedRace(players: HeadlessPlayer[]) {
  let code: string | null = null;
  for (const player of players) ({ code } = await player.api('PUT /api/queue'));
  const rooms = await Promise.all(players.map((player) => player.watchRoom(String(code))));
  const matchId = await until(() => rooms[0]?.view?.matchId);
  return Promise.all(players.map((player) => player.follow(matchId)));
}
