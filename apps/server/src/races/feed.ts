import { briefSettings, Refusal, type RoomView } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { Feed, type Follower } from '../live/feed.ts';
import type { Visit } from '../live/presence.ts';
import { numberBots } from '../matches/view.ts';
import { hasScored, hostOf, inviteeOf, isSeated, type Member } from './room.ts';
import type { Rooms } from './rooms.ts';
import { headStartsOf } from './series.ts';
import { loadRoom, ROOMS, type RoomNews, type RoomReading } from './store.ts';

export function defineRoomFeed(rooms: Rooms): void {
  const { context } = rooms;
  context.feeds.define(ROOMS, {
    open: (code) => new RoomFeed(context, code),
    act: (code, playerId, action) => rooms.act(code, playerId, action),
  });
  context.presence.onChange((tx, roomCodes) => rooms.visited(tx, roomCodes));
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
  const { phase, settings, matchId, round, teams, championId, lapse } = room;
  const headStarts = headStartsOf(room);
  const playerOf = (id: string | null) => players?.find((player) => player.id === id) ?? null;
  const show = (
    { id, pace, ready, wins, points, team }: Member,
    headStart = 0,
  ): RoomView['members'][number] => ({
    id,
    racer: pace ? { kind: 'bot', pace } : { kind: 'player', player: playerOf(id) },
    ready,
    wins,
    points: settings.scoring === 'points' ? points : undefined,
    team: team ?? undefined,
    headStart: Math.round(100 * headStart) || undefined,
    tabs: visitors.filter((visitor) => visitor === id).length,
  });
  const departed = room.departed.filter(hasScored).map((member) => show(member));

  const challenge = lapse?.why === 'no-show' ? null : lapse;
  const [from, to] = [playerOf(challenge?.from.id ?? null), playerOf(challenge?.to.id ?? null)];
  const declined = challenge?.why === 'declined' && isSeated(room, challenge.from.id);
  const invitee = declined ? to : playerOf(inviteeOf(room));
  return {
    code,
    phase: phase.is === 'racing' || phase.is === 'closed' ? phase.is : 'waiting',
    settings: briefSettings(settings),
    hostId: hostOf(room),
    members: numberBots(room.members.map((member, seat) => show(member, headStarts[seat]))),
    departed: departed.length > 0 ? departed : undefined,
    spectators: new Set(visitors.filter((id) => !isSeated(room, id))).size,
    matchId,
    round,
    championId,
    teams: teams.length > 0 ? [...teams] : undefined,
    championTeam: room.championTeam ?? undefined,
    invited: invitee && { player: invitee, declined },
    lapsed: challenge && from && to ? { from, to, why: challenge.why } : undefined,
    pairing: phase.is === 'pairing' ? 'waiting' : lapse?.why === 'no-show' ? 'failed' : undefined,
  };
}
