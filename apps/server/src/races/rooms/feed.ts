import type { Player } from '@raiders/engine';
import { Refusal, type RoomView } from '@raiders/protocol';
import type { Context } from '../../context.ts';
import { Feed, type Subscriber } from '../../live/feed.ts';
import type { Visit } from '../../live/presence.ts';
import { numberBots } from '../../matches/view.ts';
import { hasScored, hostOf, inviteeOf, isSeated, type Lapse, type Member } from './room.ts';
import type { Rooms } from './rooms.ts';
import { headStartsOf } from './series.ts';
import { loadRoom, ROOMS, type RoomUpdate, type RoomSnapshot } from './store.ts';

export function defineRoomFeed(rooms: Rooms): void {
  const { context } = rooms;
  context.feeds.define(ROOMS, {
    open: (code) => new RoomFeed(context, code),
    act: (code, playerId, action) => rooms.act(code, playerId, action),
  });
  context.presence.onChange((tx, roomCodes) => rooms.presenceChanged(tx, roomCodes));
}

class RoomFeed extends Feed<Visit, RoomSnapshot, RoomUpdate> {
  version = -1;
  #view: RoomView | null = null;

  constructor(
    private readonly context: Context,
    private readonly code: string,
  ) {
    super(ROOMS.of(code));
  }

  addSubscriber(subscriber: Subscriber): void {
    if (!this.subscribers.has(subscriber))
      this.subscribers.set(
        subscriber,
        this.context.presence.arrive(subscriber.playerId, this.code),
      );
    if (this.#view) subscriber.send({ type: 'room', topic: this.topic, room: this.#view });
  }

  override removeSubscriber(subscriber: Subscriber): void {
    const visit = this.subscribers.get(subscriber);
    super.removeSubscriber(subscriber);
    if (visit) this.context.presence.depart(visit);
  }

  override receive(update: RoomUpdate): boolean {
    this.broadcast({ type: 'emote', topic: this.topic, ...update });
    return true;
  }

  protected async read(): Promise<void> {
    const row = await loadRoom(this.context.db.sql, this.code);
    if (!row) throw new Refusal('room-unknown');
    this.applySnapshot(row);
  }

  override applySnapshot(row: RoomSnapshot): void {
    if (row.version < this.version) return;
    this.#view = viewOf(this.code, row);
    if (row.version > this.version)
      this.broadcast({ type: 'room', topic: this.topic, room: this.#view });
    this.version = row.version;
  }
}

function viewOf(code: string, { room, players, visitors }: RoomSnapshot): RoomView {
  const { phase, settings, matchId, round, teams, championId, lapse } = room;
  const headStarts = headStartsOf(room);
  const playerOf = (id: string | null) => players?.find((player) => player.id === id) ?? null;
  const show = (
    { id, pace, ready, here, wins, points, team }: Member,
    headStart = 0,
  ): RoomView['members'][number] => ({
    id,
    racer: pace ? { kind: 'bot', pace } : { kind: 'player', player: playerOf(id) },
    // The sender of a challenge stays ready while away, but no race starts until they are back.
    ready: ready && (here || phase.is !== 'inviting' || id !== hostOf(room)),
    wins,
    points: settings.scoring === 'points' ? points : undefined,
    team: team ?? undefined,
    headStart: Math.round(100 * headStart) || undefined,
    tabs: visitors.filter((visitor) => visitor === id).length,
  });
  const departed = room.departed.filter(hasScored).map((member) => show(member));

  const invitee = playerOf(inviteeOf(room));
  return {
    code,
    // While a challenge is open, the room waits like any other.
    phase: phase.is === 'inviting' ? 'waiting' : phase.is,
    settings,
    hostId: hostOf(room),
    members: numberBots(room.members.map((member, seat) => show(member, headStarts[seat]))),
    departed: departed.length > 0 ? departed : undefined,
    spectators: new Set(visitors.filter((id) => !isSeated(room, id))).size,
    matchId,
    round,
    championId,
    teams: teams.length > 0 ? [...teams] : undefined,
    championTeam: room.championTeam ?? undefined,
    invited: invitee && !isSeated(room, invitee.id) ? { player: invitee } : null,
    lapsed: lapse ? lapseView(lapse, playerOf) : undefined,
  };
}

/** A challenge is not shown once either of its players has been deleted. */
function lapseView(lapse: Lapse, playerOf: (id: string) => Player | null): RoomView['lapsed'] {
  if (lapse.why === 'no-show') return lapse;
  const from = playerOf(lapse.from.id);
  const to = playerOf(lapse.to.id);
  return from && to ? { why: lapse.why, from, to } : undefined;
}
