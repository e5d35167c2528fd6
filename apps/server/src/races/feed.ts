import type { Player } from '@raiders/engine';
import { Refusal, type Emote, type RoomView } from '@raiders/protocol';
import { PLAYER_JSON } from '../accounts/players.ts';
import type { Context } from '../platform/context.ts';
import { Feed, type Follower } from '../platform/feed.ts';
import type { Presence, Visit } from '../platform/presence.ts';
import { isClosed, isSeated, type Room } from './room.ts';
import { roomTopic } from './store.ts';

interface Row {
  state: Room;
  version: number;
  players: Player[] | null;
  /** A player's id for each socket in the room. */
  visitors: string[];
}

export function defineRoomFeed(context: Context, presence: Presence): void {
  context.feeds.define('room', {
    versionSql: 'SELECT version FROM "Room" WHERE code = followed.key',
    open: (code) => new RoomFeed(context, presence, code),
  });
}

class RoomFeed extends Feed<Visit> {
  version = -1;
  #view: RoomView | null = null;

  constructor(
    private readonly context: Context,
    private readonly presence: Presence,
    private readonly code: string,
  ) {
    super(roomTopic(code));
  }

  admit(follower: Follower): void {
    if (!this.followers.has(follower))
      this.followers.set(follower, this.presence.arrive(follower.playerId, this.code));
    if (this.#view) follower.send({ type: 'room', topic: this.topic, room: this.#view });
  }

  override dismiss(follower: Follower): void {
    const visit = this.followers.get(follower);
    super.dismiss(follower);
    if (visit) this.presence.depart(visit);
  }

  override hear(news: unknown): boolean {
    this.broadcast({
      type: 'emote',
      topic: this.topic,
      ...(news as { member: string; emote: Emote }),
    });
    return true;
  }

  protected async read(): Promise<void> {
    const [row] = await this.context.db.prepared.$queryRaw<Row[]>`
      SELECT state, version,
        (SELECT json_agg(${PLAYER_JSON}) FROM "Player" WHERE id = ANY(
          ARRAY(SELECT member->>'id' FROM jsonb_array_elements(state->'members') AS member)
            || (state#>>'{invite,playerId}'))) AS players,
        ARRAY(SELECT "playerId" FROM "Presence" WHERE "roomCode" = code) AS visitors
      FROM "Room" WHERE code = ${this.code}`;
    if (!row) throw new Refusal('room-unknown');
    this.#view = viewOf(this.code, row);
    if (row.version !== this.version)
      this.broadcast({ type: 'room', topic: this.topic, room: this.#view });
    this.version = row.version;
  }
}

function viewOf(code: string, { state: room, players, visitors }: Row): RoomView {
  const { settings, hostId, matchId, round, championId, invite } = room;
  const playerOf = (id: string) => players?.find((player) => player.id === id) ?? null;
  const invitee = invite && playerOf(invite.playerId);
  return {
    code,
    phase: isClosed(room) ? 'closed' : room.racers ? 'racing' : 'waiting',
    settings,
    hostId,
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
    invited: invitee ? { player: invitee, declined: invite.declined } : null,
  };
}
