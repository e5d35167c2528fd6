import {
  Refusal,
  teamSizes,
  type Emote,
  type ErrorCode,
  type RoomAction,
  type RoomView,
  type ServerMessage,
} from '@raiders/protocol';
import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { afterNavigate, goto } from '$app/navigation';
import { makeWayForRace } from '$lib/common/games/stakes.ts';
import { explain } from '$lib/kit/errors.ts';
import { t } from '$lib/kit/i18n.svelte.ts';
import { toast } from '$lib/kit/overlays.svelte.ts';
import { sound } from '$lib/kit/sound/sound.svelte.ts';
import { sharedByTabs } from '$lib/kit/storage.svelte.ts';
import { session } from '$lib/session/session.svelte.ts';

export type Member = RoomView['members'][number];
export interface Remark {
  member: string;
  emote: Emote;
}

const REMARK_MS = 3500;

/** The code of the room last left, so that other open tabs do not take a seat in it again. */
const lastLeft = sharedByTabs('left-room');

export const isAway = ({ racer, tabs }: Member): boolean => racer.kind === 'player' && tabs === 0;

/** Whether the series has its champion. */
export const isDecided = ({ championId, championTeam }: RoomView): boolean =>
  championId !== null || championTeam !== undefined;

/** Each team's members, and its free seats, which are negative for a team that is too large. */
export const teamsOf = (view: RoomView) =>
  teamSizes(view.settings.teams).map((size, team) => {
    const members = view.members.filter((member) => member.team === team);
    return { team, size, members, free: size - members.length, score: view.teams?.[team] };
  });

/** A followed room, in which the player takes a seat if they can. Create it as a component starts. */
export class LiveRoom {
  view = $state.raw<RoomView | null>(null);
  /** The error that prevented a view, if any. */
  failure = $state.raw<unknown>(null);
  /** Each member's emote while it shows, the newest last. */
  remarks = $state.raw<Remark[]>([]);
  /** The host has removed or blocked the player, who then no longer follows the room. */
  barred = $state(false);
  #hasLeft = $state(false);
  #hasAskedToJoin = false;
  readonly #topic: string;

  readonly me = $derived(this.view?.members.find(({ id }) => id === session.player?.id) ?? null);
  readonly hosting = $derived(this.me !== null && this.me.id === this.view?.hostId);
  readonly rivals = $derived(this.view?.members.filter((member) => member !== this.me) ?? []);
  readonly freeSeats = $derived(
    this.view ? this.view.settings.seats - this.view.members.length : 0,
  );

  /** Why the player has no seat; null if they have one, or are about to. */
  readonly unseated = $derived(
    this.me ? null : this.#hasLeft ? 'left' : this.freeSeats > 0 ? null : 'full',
  );

  constructor(readonly code: string) {
    this.#topic = `room:${code}`;
    // Arriving by a link or a code takes a seat. Arriving by Back does not.
    afterNavigate(({ type }) => {
      if (type !== 'popstate' && lastLeft.value === code) lastLeft.value = '';
    });
    $effect(() => {
      if (this.barred) return;
      const { connection } = session;
      if (!connection) return untrack(() => this.retry());
      const unfollow = untrack(() =>
        connection.follow(this.#topic, (message) => this.#receive(message)),
      );
      const unlisten = on(window, 'pagehide', () => this.#onLeavingPage());
      return () => {
        this.#onLeavingPage();
        unlisten();
        unfollow();
      };
    });
    // Asking for a seat without waiting for the first view saves a round trip.
    $effect(() => {
      if (session.status !== 'online') return;
      untrack(() => {
        if (!this.view && lastLeft.value !== code)
          this.#hasAskedToJoin = this.#send({ kind: 'join' });
      });
    });
  }

  /** Actions are not queued while offline, so the player is told if this one was not sent. */
  act(action: RoomAction): void {
    if (!this.#send(action)) toast(t.race.notSent, 'error');
  }

  async setReady(ready: boolean): Promise<void> {
    if (ready && session.status === 'online' && !(await makeWayForRace())) return;
    this.act({ kind: 'ready', ready });
  }

  takeSeat(): void {
    lastLeft.value = '';
    this.#hasLeft = false;
    this.act({ kind: 'join' });
  }

  /**
   * Leaves the room and goes to the race page, or to `instead`, which replaces the room in the
   * history. If offline, the server frees the seat later.
   */
  async leave(instead?: string): Promise<void> {
    if (this.me) {
      lastLeft.value = this.code;
      this.#hasLeft = true;
      this.#send({ kind: 'leave' });
    }
    await goto(instead ?? '/race', { replaceState: instead !== undefined });
  }

  retry(): void {
    this.failure = null;
    this.#hasAskedToJoin = false;
    if (session.connection) session.connection.send({ type: 'follow', topic: this.#topic });
    else session.connect().catch((error: unknown) => (this.failure = error));
  }

  #send(action: RoomAction): boolean {
    return session.connection?.send({ type: 'act', topic: this.#topic, action }) ?? false;
  }

  /** Stops being ready. The server would do so too, but only once it noticed the closed socket. */
  #onLeavingPage(): void {
    if (this.me?.ready && this.me.tabs <= 1) this.#send({ kind: 'ready', ready: false });
  }

  #receive(message: ServerMessage): void {
    if (message.type === 'room') this.#setView(message.room);
    else if (message.type === 'emote') this.#showEmote(message);
    else if (message.type === 'refused') this.#refused(message.error);
  }

  #setView(view: RoomView): void {
    if (this.view && view.members.length > this.view.members.length) sound.play('notify');
    const [isFirst, wasSeated] = [this.view === null, this.me !== null];
    this.view = view;
    if (this.me || view.phase === 'closed') return;
    if (lastLeft.value === this.code) this.#hasLeft = true;
    // Asks once even if the room is full, since only a refusal tells a removed player that they are
    // barred.
    const shouldJoin = isFirst ? !this.#hasAskedToJoin : wasSeated || this.freeSeats > 0;
    if (shouldJoin && !this.#hasLeft) this.#send({ kind: 'join' });
  }

  #refused(code: ErrorCode): void {
    if (code === 'room-unknown') this.view = null;
    if (!this.view) this.failure = new Refusal(code);
    else if (code === 'not-welcome') this.barred = true;
    // The screen already shows that the room is full or closed, or that the player left.
    else if (this.me && this.view.phase !== 'closed') toast(explain(new Refusal(code)), 'error');
  }

  #showEmote({ member, emote }: Remark): void {
    const remark = { member, emote };
    if (this.remarks.length === 0) sound.play('select');
    this.remarks = [...this.remarks.filter((old) => old.member !== member), remark];
    setTimeout(() => (this.remarks = this.remarks.filter((old) => old !== remark)), REMARK_MS);
  }
}
