import type { Player } from '@raiders/engine';
import type { RoomView } from '@raiders/protocol';
import { PLAYER_JSON } from '../accounts/players.ts';
import { Prisma } from '../generated/client.ts';
import { isClosed, isSeated, type Room } from './room.ts';

/** A room, with all else that its view is made from. */
export interface RoomRow {
  readonly state: Room;
  readonly version: number;
  readonly players: Player[] | null;
  /** A player's id for each socket in the room. */
  readonly visitors: string[];
}

/** A `RoomRow`, as one SQL expression over a row of "Room". */
export const ROOM_JSON = Prisma.sql`json_build_object('state', state, 'version', version,
  'players', (SELECT json_agg(${PLAYER_JSON}) FROM "Player" WHERE id = ANY(
    ARRAY(SELECT member->>'id' FROM jsonb_array_elements(state->'members') AS member)
      || (state#>>'{invite,playerId}'))),
  'visitors', ARRAY(SELECT "playerId" FROM "Presence" WHERE "roomCode" = code))`;

export function viewOf(code: string, { state: room, players, visitors }: RoomRow): RoomView {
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
