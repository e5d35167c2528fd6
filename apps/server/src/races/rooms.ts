import {
  deal,
  EMPTY_BAG,
  playBot,
  RACE_PROPS,
  raceLayout,
  rulesFor,
  startGame,
} from '@raiders/engine';
import { Refusal, ROOM_CODE_LENGTH, type Emote, type RoomAction } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';
import { hasBlocked } from '../friends/relations.ts';
import { throttle } from '../http/throttle.ts';
import type { Matches } from '../matches/matches.ts';
import type { Seat } from '../matches/store.ts';
import { newCode, secureRandom } from '../ops/random.ts';
import { HOUR_MS } from '../ops/time.ts';
import {
  act,
  canStart,
  close,
  hostOf,
  isSeated,
  playerIdsOf,
  startRace,
  unseat,
  type Room,
} from './room.ts';
import { insertRoom, loadRoom, lockRoom, ROOMS, saveRoom } from './store.ts';

interface RaceOptions {
  readonly rated: boolean;
  readonly countdownMs: number;
}

/** Stores changes to rooms, and starts a race whenever a change leaves everyone ready. */
export class Rooms {
  constructor(
    readonly context: Context,
    private readonly matches: Matches,
  ) {}

  /** Opens a room at a player's request. */
  async open(room: Room, ownerId: string, address: string): Promise<string> {
    const { db, limits } = this.context;
    await throttle(this.context, {
      key: `rooms ${address}`,
      max: limits.roomsPerHour,
      windowMs: HOUR_MS,
    });
    await this.#makeWayFor(ownerId);
    return db.transaction((tx) => this.create(tx, room, ownerId));
  }

  async create(tx: Tx, room: Room, ownerId: string | null, options?: RaceOptions): Promise<string> {
    let code: string;
    do code = newCode(ROOM_CODE_LENGTH);
    while (!(await insertRoom(this.context, tx, code, ownerId)));
    await saveRoom(this.context, tx, code, null, await this.#raceIfReady(tx, code, room, options));
    return code;
  }

  change(code: string, change: (room: Room, tx: Tx) => Room | Promise<Room>): Promise<void> {
    return this.context.db.transaction(async (tx) => {
      const before = await lockRoom(tx, code);
      if (!before) throw new Refusal('room-unknown');
      const room = await change(before, tx);
      if (room !== before)
        await saveRoom(this.context, tx, code, before, await this.#raceIfReady(tx, code, room));
    });
  }

  act(code: string, playerId: string, action: RoomAction): Promise<void> {
    if (action.kind === 'emote') return this.#emote(code, playerId, action.emote);
    return this.change(code, async (room, tx) => {
      const arrives = action.kind === 'join' && !isSeated(room, playerId);
      const hostId = hostOf(room);
      if (arrives && hostId && (await hasBlocked(tx, hostId, playerId)))
        throw new Refusal('not-welcome');
      return act(room, playerId, action);
    });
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
    if (!empty) throw new Refusal('too-many');
    await this.change(empty.code, close);
  }

  async #raceIfReady(tx: Tx, code: string, room: Room, options?: RaceOptions): Promise<Room> {
    if (!canStart(room)) return room;
    // A player may have been deleted, or merged into an account, since taking a seat.
    const ids = playerIdsOf(room);
    const living = await tx.$queryRaw<{ id: string }[]>(
      prepared`SELECT id FROM "Player" WHERE id = ANY(${ids})`,
    );
    const gone = ids.filter((id) => !living.some((player) => player.id === id));
    if (gone.length > 0) return this.#raceIfReady(tx, code, unseat(room, gone), options);

    const { clock, limits } = this.context;
    const { size, shift, props } = room.settings;
    const layout = raceLayout(size, shift, secureRandom);
    const rules = rulesFor(layout, { props: props ? RACE_PROPS : EMPTY_BAG });
    const { board } = deal(layout, secureRandom);
    const seats = room.members.map(({ id, pace }): Seat =>
      pace
        ? { kind: 'bot', pace, log: playBot(startGame(rules, board), pace, secureRandom) }
        : { kind: 'player', playerId: id },
    );
    const matchId = await this.matches.start(tx, {
      setup: { mode: 'race', room: code, rated: options?.rated ?? false },
      rules,
      board,
      startsAt: clock.now() + (options?.countdownMs ?? limits.countdownMs),
      seats,
    });
    return startRace(room, matchId);
  }
}
