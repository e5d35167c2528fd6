import { isDeepStrictEqual } from 'node:util';
import {
  overLimit,
  Refusal,
  ROOM_CODE_LENGTH,
  yields,
  type Emote,
  type RoomAction,
} from '@raiders/protocol';
import { newCode } from '../../accounts/codes.ts';
import type { Context } from '../../context.ts';
import { prepared } from '../../db/sql.ts';
import type { SqlTx } from '../../db/transaction.ts';
import { hasBlocked } from '../../friends/relations.ts';
import { throttle } from '../../http/throttle.ts';
import type { Matches } from '../../matches/matches.ts';
import { mayRate } from '../../ratings/ratings.ts';
import { applyPresence, applyDeadlines } from './attendance.ts';
import { dealRace } from './deal.ts';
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

type Change = (room: Room, tx: SqlTx) => Room | Promise<Room>;

/** Stores changes to rooms, and starts a race whenever a change leaves everyone ready. */
export class Rooms {
  constructor(
    readonly context: Context,
    private readonly matches: Matches,
  ) {}

  /** Throws if the player or their address has opened too many rooms. */
  async checkLimits(ownerId: string, address: string): Promise<void> {
    await throttle(this.context, 'roomsPerHour', address);
    await this.#closeIdleRoomOf(ownerId);
  }

  async create(tx: SqlTx, room: Room, ownerId: string | null): Promise<string> {
    let code: string;
    do code = newCode(ROOM_CODE_LENGTH);
    while (!(await insertRoom(this.context, tx, code, ownerId)));
    await this.#save(tx, code, null, room, ownerId);
    return code;
  }

  /**
   * `starterId` is a player who has chosen to start a race with this change, even if that resigns
   * another game of theirs.
   */
  change(code: string, change: Change, starterId: string | null = null): Promise<void> {
    return this.context.db.sqlTransaction((tx) => this.changeIn(tx, code, change, starterId));
  }

  async changeIn(
    tx: SqlTx,
    code: string,
    change: Change,
    starterId: string | null = null,
  ): Promise<void> {
    const { clock, limits } = this.context;
    const before = await lockRoom(tx, code);
    if (!before) throw new Refusal('room-unknown');
    const room = await change(applyDeadlines(before, clock.now(), limits), tx);
    if (!isDeepStrictEqual(room, before) || canStart(room))
      await this.#save(tx, code, before, room, starterId);
  }

  /** Somebody came or went, which changes the view even if it does not change the room. */
  async presenceChanged(tx: SqlTx, codes: readonly string[]): Promise<void> {
    if (codes.length === 0) return;
    const rooms = await lockRooms(tx, codes);
    const visitorsOf = await readVisitors(tx, codes);
    for (const [code, before] of rooms)
      await this.#save(tx, code, before, applyPresence(before, visitorsOf(code)), null);
  }

  act(code: string, playerId: string, action: RoomAction): Promise<void> {
    if (action.kind === 'emote') return this.#emote(code, playerId, action.emote);
    const change: Change = async (room, tx) => {
      if (action.kind !== 'join' || isSeated(room, playerId)) return act(room, playerId, action);
      const hostId = hostOf(room);
      if (hostId && (await hasBlocked(tx, hostId, playerId))) throw new Refusal('not-welcome');
      const visitorsOf = await readVisitors(tx, [code]);
      return applyPresence(act(room, playerId, action), visitorsOf(code));
    };
    return this.change(code, change, action.kind === 'ready' ? playerId : null);
  }

  async #save(
    tx: SqlTx,
    code: string,
    before: Room | null,
    changed: Room,
    starterId: string | null,
  ) {
    const { clock, limits } = this.context;
    let room = applyDeadlines(changed, clock.now(), limits);
    if (canStart(room)) room = await this.#dropUnavailable(tx, room, starterId);
    if (canStart(room)) room = await this.#startRace(tx, code, room);
    await saveRoom(this.context, tx, code, before, room);
  }

  /** Not stored: an emote that is lost does not matter. */
  async #emote(code: string, member: string, emote: Emote): Promise<void> {
    const { db, feeds } = this.context;
    const row = await loadRoom(db.sql, code);
    if (!row) throw new Refusal('room-unknown');
    if (!isSeated(row.room, member)) throw new Refusal('not-seated');
    feeds.publish(ROOMS, code, { member, emote });
  }

  /** When a player is at their limit of rooms, closes the empty one that has been idle longest. */
  async #closeIdleRoomOf(ownerId: string): Promise<void> {
    const { db, limits } = this.context;
    const owned = await db.sql.$queryRaw<{ code: string; visited: boolean }[]>(prepared`
      SELECT code, EXISTS (SELECT FROM "Presence" WHERE "roomCode" = code) AS visited
      FROM "Room" WHERE "ownerId" = ${ownerId} ORDER BY "activeAt"`);
    if (owned.length < limits.roomsPerPlayer) return;
    const empty = owned.find(({ visited }) => !visited);
    if (!empty) throw overLimit('roomsPerPlayer');
    await this.change(empty.code, close);
  }

  /**
   * Before a race starts, removes deleted players, and clears Ready for anybody who has since begun
   * a game that the race would resign.
   */
  async #dropUnavailable(tx: SqlTx, room: Room, starterId: string | null): Promise<Room> {
    const ids = playerIdsOf(room);
    const players = await tx.$queryRaw<{ id: string; playing: boolean }[]>(prepared`
      SELECT id, EXISTS (SELECT FROM "Run" WHERE "playerId" = "Player".id AND open) AS playing
      FROM "Player" WHERE id = ANY(${ids})`);
    // An idle guest may have been deleted since taking a seat.
    let available = unseat(
      room,
      ids.filter((id) => !players.some((player) => player.id === id)),
    );
    for (const { id, playing } of players) {
      const games = playing && id !== starterId ? await this.matches.inProgress(tx, id) : [];
      if (games.some((game) => yields(game, 'race'))) available = setReady(available, id, false);
    }
    return available;
  }

  async #startRace(tx: SqlTx, code: string, room: Room): Promise<Room> {
    const { clock, limits } = this.context;
    const paired = room.phase.is === 'pairing';
    const [a = '', b = ''] = playerIdsOf(room);
    const rated = paired && (await mayRate(this.context, tx, a, b));

    const matchId = await this.matches.start(tx, {
      setup: { mode: 'race', room: code, rated, ...(paired && { paired }) },
      ...dealRace(room),
      startsAt: clock.now() + limits.countdownMs,
    });
    return startRace(room, matchId);
  }
}
