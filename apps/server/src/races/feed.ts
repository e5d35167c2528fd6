import { Refusal, type RoomView } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { Feed, type Follower } from '../live/feed.ts';
import type { Visit } from '../live/presence.ts';
import { hostOf, isSeated } from './room.ts';
import type { Rooms } from './rooms.ts';
import { loadRoom, ROOMS, roomsVisited, type RoomNews, type RoomReading } from './store.ts';

export function defineRoomFeed(rooms: Rooms): void {
  const { context } = rooms;
  context.feeds.define(ROOMS, {
    open: (code) => new RoomFeed(context, code),
    act: (code, playerId, action) => rooms.act(code, playerId, action),
  });
  context.presence.onChange((tx, { roomCodes }) => roomsVisited(context, tx, roomCodes));
}

class RoomFeed extends Feed<Visit, RoomReading, RoomNews> {
  version = -1;
  #view: RoomView | null = null;

  constructor(
    private readonly context: Context,
    private readonly code: string,
  ) {
    super(ROOMS.of(code));
  }

  admit(follower: Follower): void {
    if (!this.followers.has(follower))
      this.followers.set(follower, this.context.presence.arrive(follower.playerId, this.code));
    if (this.#view) follower.send({ type: 'room', topic: this.topic, room: this.#view });
  }

  override dismiss(follower: Follower): void {
    const visit = this.followers.get(follower);
    super.dismiss(follower);
    if (visit) this.context.presence.depart(visit);
  }

  override hear(news: RoomNews): boolean {
    this.broadcast({ type: 'emote', topic: this.topic, ...news });
    return true;
  }

  protected async read(): Promise<void> {
    const row = await loadRoom(this.context.db.sql, this.code);
    if (!row) throw new Refusal('room-unknown');
    this.adopt(row);
  }

  override adopt(row: RoomReading): void {
    if (row.version < this.version) return;
    this.#view = viewOf(this.code, row);
    if (row.version > this.version)
      this.broadcast({ type: 'room', topic: this.topic, room: this.#view });
    this.version = row.version;
  }
}

function viewOf(code: string, { room, players, visitors }: RoomReading): RoomView {
  const { phase, settings, matchId, round, championId } = room;
  const playerOf = (id: string) => players?.find((player) => player.id === id) ?? null;
  const invitee = phase.is === 'inviting' && playerOf(phase.playerId);
  return {
    code,
    phase: phase.is === 'inviting' ? 'waiting' : phase.is,
    settings,
    hostId: hostOf(room),
    members: room.members.map(({ id, pace, ready, wins }) => ({
      id,
      racer: pace ? { kind: 'bot', pace } : { kind: 'player', player: playerOf(id) },
      ready,
      wins,
      tabs: visitors.filter((visitor) => visitor === id).length,
    })),
    spectators: new Set(visitors.filter((id) => !isSeated(room, id))).size,
    matchId,
    round,
    championId,
    invited: invitee ? { player: invitee, declined: phase.declined } : null,
  };
}
