import {
  overLimit,
  Refusal,
  ROOM_CODE_LENGTH,
  yields,
  type Emote,
  type RoomAction,
} from '@raiders/protocol';
import { newCode } from '../accounts/codes.ts';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';
import { hasBlocked } from '../friends/relations.ts';
import { throttle } from '../http/throttle.ts';
import type { Matches } from '../matches/matches.ts';
import { attend, passTime } from './attendance.ts';
import { dealRace } from './deal.ts';
import { mayRate } from './ratings.ts';
import { hostOf, isSeated, playerIdsOf, type Room } from './room.ts';
import { act, close, setReady, unseat } from './seating.ts';
import { canStart, startRace } from './series.ts';
import {
  insertRoom,
  loadRoom,
  lockRoom,
  lockRooms,
  readVisitors,
  ROOMS,
  saveRoom,
} from './store.ts';
import { formatRoom } from './stored.ts';

/** For a racer who was sent the room's code, and has a page to open. */
const ARRIVAL_MS = 2000;

type Change = (room: Room, tx: Tx) => Room | Promise<Room>;

/** Stores changes to rooms, and starts a race whenever a change leaves everyone ready. */
export class Rooms {
  constructor(
    readonly context: Context,
    private readonly matches: Matches,
  ) {}

  /** Refuses a player who may open no more rooms now. */
  async allow(ownerId: string, address: string): Promise<void> {
    await throttle(this.context, 'roomsPerHour', address);
    await this.#makeWayFor(ownerId);
  }

  async create(tx: Tx, room: Room, ownerId: string | null): Promise<string> {
    let code: string;
    do code = newCode(ROOM_CODE_LENGTH);
    while (!(await insertRoom(this.context, tx, code, ownerId)));
    await this.#save(tx, code, null, room, ownerId);
    return code;
  }

  /** `starterId` is a player who means this change to start a race, whatever else they are playing. */
  change(code: string, change: Change, starterId: string | null = null): Promise<void> {
    return this.context.db.transaction((tx) => this.changeIn(tx, code, change, starterId));
  }

  async changeIn(
    tx: Tx,
    code: string,
    change: Change,
    starterId: string | null = null,
  ): Promise<void> {
    const { clock, limits } = this.context;
    const before = await lockRoom(tx, code);
    if (!before) throw new Refusal('room-unknown');
    const room = await change(passTime(before, clock.now(), limits), tx);
    if (formatRoom(room) !== formatRoom(before) || canStart(room))
      await this.#save(tx, code, before, room, starterId);
  }

  /** Somebody came or went, which changes the view even if it does not change the room. */
  async visited(tx: Tx, codes: readonly string[]): Promise<void> {
    if (codes.length === 0) return;
    const rooms = await lockRooms(tx, codes);
    const visitorsOf = await readVisitors(tx, codes);
    for (const [code, before] of rooms)
      await this.#save(tx, code, before, attend(before, visitorsOf(code)), null);
  }

  act(code: string, playerId: string, action: RoomAction): Promise<void> {
    if (action.kind === 'emote') return this.#emote(code, playerId, action.emote);
    const change: Change = async (room, tx) => {
      if (action.kind !== 'join' || isSeated(room, playerId)) return act(room, playerId, action);
      const hostId = hostOf(room);
      if (hostId && (await hasBlocked(tx, hostId, playerId))) throw new Refusal('not-welcome');
      const visitorsOf = await readVisitors(tx, [code]);
      return attend(act(room, playerId, action), visitorsOf(code));
    };
    return this.change(code, change, action.kind === 'ready' ? playerId : null);
  }

  async #save(tx: Tx, code: string, before: Room | null, changed: Room, starterId: string | null) {
    const { clock, limits } = this.context;
    let room = passTime(changed, clock.now(), limits);
    if (canStart(room)) room = await this.#callRoll(tx, room, starterId);
    if (canStart(room)) room = await this.#race(tx, code, room);
    await saveRoom(this.context, tx, code, before, room);
  }

  /** Not stored: an emote that is lost does not matter. */
  async #emote(code: string, member: string, emote: Emote): Promise<void> {
    const { db, feeds } = this.context;
    const row = await loadRoom(db.sql, code);
    if (!row) throw new Refusal('room-unknown');
    if (!isSeated(row.room, member)) throw new Refusal('not-seated');
    feeds.tell(ROOMS, code, { member, emote });
  }

  /** At their limit of rooms, a player's longest-idle empty room closes to make way. */
  async #makeWayFor(ownerId: string): Promise<void> {
    const { db, limits } = this.context;
    const owned = await db.sql.$queryRaw<{ code: string; visited: boolean }[]>(prepared`
      SELECT code, EXISTS (SELECT FROM "Presence" WHERE "roomCode" = code) AS visited
      FROM "Room" WHERE "ownerId" = ${ownerId} ORDER BY "activeAt"`);
    if (owned.length < limits.roomsPerPlayer) return;
    const empty = owned.find(({ visited }) => !visited);
    if (!empty) throw overLimit('roomsPerPlayer');
    await this.change(empty.code, close);
  }

  /** Readiness from before must not resign a game that its player has begun since. */
  async #callRoll(tx: Tx, room: Room, starterId: string | null): Promise<Room> {
    const ids = playerIdsOf(room);
    const players = await tx.$queryRaw<{ id: string; playing: boolean }[]>(prepared`
      SELECT id, EXISTS (SELECT FROM "Run" WHERE "playerId" = "Player".id AND open) AS playing
      FROM "Player" WHERE id = ANY(${ids})`);
    // A guest who never moved may have been swept since taking a seat.
    let called = unseat(
      room,
      ids.filter((id) => !players.some((player) => player.id === id)),
    );
    for (const { id, playing } of players) {
      const games = playing && id !== starterId ? await this.matches.inProgress(tx, id) : [];
      if (games.some((game) => yields(game, 'race'))) called = setReady(called, id, false);
    }
    return called;
  }

  async #race(tx: Tx, code: string, room: Room): Promise<Room> {
    const { clock, limits } = this.context;
    const paired = room.phase.is === 'pairing';
    const [a = '', b = ''] = playerIdsOf(room);
    const arrivalMs = paired && room.members.some(({ here }) => !here) ? ARRIVAL_MS : 0;
    const matchId = await this.matches.start(tx, {
      setup: { mode: 'race', room: code, rated: paired && (await mayRate(this.context, tx, a, b)) },
      ...dealRace(room),
      startsAt: clock.now() + limits.countdownMs + arrivalMs,
    });
    return startRace(room, matchId);
  }
}
