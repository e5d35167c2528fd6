import { Connection, type ConnectionState } from '@raiders/client';
import type { Player } from '@raiders/engine';
import { SOCKET_PATH, type RequestOf } from '@raiders/protocol';
import { i18n } from '$lib/i18n/index.svelte.ts';
import { Objection } from '$lib/i18n/objection.ts';
import type { Device } from '$lib/offline/device.svelte.ts';
import { sharedByTabs } from '$lib/ui/remembered.svelte.ts';
import { api } from './api.ts';
import { outbox } from './outbox.ts';

/** Time for the tab that rotated the cookie to receive the new one. */
const COOKIE_SETTLES_MS = 500;
const RETRY_MS = 3000;
/** A network that is silent for this long counts as none. */
const PATIENCE_MS = 3000;
/** Longer than a socket takes to follow a restarted server. */
const BLOCKED_AFTER_MS = 5000;

/** The account that this browser is signed in to, until it signs out by itself. */
const lastAccount = sharedByTabs('account');

const openSocket = () => new WebSocket(location.origin.replace(/^http/, 'ws') + SOCKET_PATH);

/** Who is playing in this browser, and the one socket that all pages share. */
class Session {
  /** Null for a visitor, and until the server has answered. */
  player = $state.raw<Player | null>(null);
  /** Whether the server has said who this is. */
  known = $state(false);
  /** Open whenever there is a player. */
  connection = $state.raw<Connection | null>(null);
  status = $state<ConnectionState['status']>('closed');
  /** The server answers requests, and yet no socket gets through to it. */
  socketBlocked = $state(false);
  turnedAway = $state.raw<ConnectionState['turnedAway']>(null);
  roundTripMs = $state<number | null>(null);
  /** The build that the server is serving. */
  build = $state<string | null>(null);

  /** Set once this browser keeps the game for play without a connection. */
  device = $state.raw<Device | null>(null);
  #unanswered = $state(false);
  /** The server is out of reach, as far as is known. */
  readonly offline = $derived(
    this.status === 'reconnecting' || (this.#unanswered && this.status !== 'online'),
  );

  /** The name of an account whose sign-in here was ended from elsewhere. */
  signedOutOf = $state('');

  /** The player, unless a guest. */
  readonly account = $derived(this.player?.guest === false ? this.player : null);

  /** For show only: until the server has answered, whoever was here last. */
  readonly lastPlayer = $derived(this.known ? this.player : this.device?.logbook.player);

  #turn: Promise<unknown> = Promise.resolve();
  #cookiesBlocked = false;
  /** Since when requests have been answered while sockets were not. */
  #onlyHttpSince: number | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** Waits until it is known who this is, and makes no guest. */
  identify(): Promise<Player | null> {
    return this.#inTurn(async () => (this.known ? this.player : this.#read()));
  }

  /** Makes a guest, unless there is a player already. What the server then says of them is whole. */
  ensurePlayer(): Promise<Player> {
    return this.#inTurn(async () => {
      if (this.player) await outbox.flush();
      if (this.player) return this.player;
      // Each further try would only leave another guest behind.
      if (this.#cookiesBlocked) throw new Objection('cookies-blocked');
      const guest = await api('POST /api/guests', { query: { language: i18n.language } });
      await this.#checkCookie();
      return this.#become(guest);
    });
  }

  /** Makes sure of a player, and gives their socket, which may still be opening. */
  async connect(): Promise<Connection> {
    await this.ensurePlayer();
    return this.#open();
  }

  /** Runs a request that replaces or clears the cookie, and takes on the player it gives. */
  change<Next extends Player | null>(request: () => Promise<Next>): Promise<Next> {
    return this.#inTurn(async () => {
      if (this.player) await outbox.flush();
      const player = await request();
      lastAccount.value = '';
      if (player) {
        await this.#checkCookie();
        this.connection?.reconnect();
      }
      return this.#become(player);
    });
  }

  forgetAccount(): void {
    lastAccount.value = this.signedOutOf = '';
  }

  chooseAvatar(avatar: number): Promise<Player> {
    const body = { avatar };
    return this.#inTurn(async () => this.#become(await api('PUT /api/me/avatar', { body })));
  }

  wear(body: RequestOf<'PUT /api/me/looks'>['body']): Promise<Player> {
    return this.#inTurn(async () => this.#become(await api('PUT /api/me/looks', { body })));
  }

  chooseNickname(nickname: string): Promise<Player> {
    const body = { nickname };
    return this.#inTurn(async () => this.#become(await api('PUT /api/me/nickname', { body })));
  }

  /** Asks who this is, and keeps asking until the server answers. */
  refresh(): void {
    const patience = setTimeout(() => (this.#unanswered = true), PATIENCE_MS);
    this.#inTurn(() => this.#read())
      .catch(() => {
        this.#unanswered = true;
        this.#refreshIn(RETRY_MS);
      })
      .finally(() => clearTimeout(patience));
  }

  /** Throws unless the cookie that was just set comes back. No answer proves nothing. */
  async #checkCookie(): Promise<void> {
    const answer = await api('GET /api/sessions/current').catch(() => null);
    this.#cookiesBlocked = answer?.player === null;
    if (this.#cookiesBlocked) throw new Objection('cookies-blocked');
  }

  /** A browser is not told why a socket failed, so a request shows whether the server is there. */
  async #checkSocket(): Promise<void> {
    const asked = performance.now();
    const unheard = () => this.connection?.state.unheard;
    const answered = unheard() && (await api('GET /api/server').catch(() => null));
    this.#onlyHttpSince = answered && unheard() ? (this.#onlyHttpSince ?? performance.now()) : null;
    this.socketBlocked = asked - (this.#onlyHttpSince ?? asked) > BLOCKED_AFTER_MS;
  }

  async #deliver(): Promise<void> {
    if (!(await outbox.flush()))
      setTimeout(() => this.status === 'online' && this.#deliver(), RETRY_MS);
  }

  #refreshIn(ms: number): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.refresh(), ms);
  }

  async #read(): Promise<Player | null> {
    const { player } = await api('GET /api/sessions/current');
    const stale = this.status === 'signed-out' || player?.id !== this.player?.id;
    if (player && stale) this.connection?.reconnect();
    return this.#become(player);
  }

  #become<Next extends Player | null>(player: Next): Next {
    this.known = true;
    this.#unanswered = false;
    // Fields are picked so that a recovery code is not kept, and compared so that effects rest.
    const next = player && {
      id: player.id,
      name: player.name,
      avatar: player.avatar,
      guest: player.guest,
      nickname: player.nickname,
      looks: player.looks,
    };
    this.device?.logbook.switchPlayer(next);
    if (JSON.stringify(next) !== JSON.stringify(this.player)) this.player = next;
    if (next?.guest === false) lastAccount.value = next.name;
    this.signedOutOf = next?.guest === false ? '' : lastAccount.value;
    if (player) this.#open();
    else {
      this.connection?.close();
      this.connection = null;
    }
    return player;
  }

  #open(): Connection {
    if (this.connection) return this.connection;
    this.status = 'connecting';
    this.connection = new Connection(openSocket, ({ status, roundTripMs, turnedAway, hello }) => {
      if (status === 'online' && this.status !== 'online') void this.#deliver();
      this.status = status;
      this.turnedAway = turnedAway;
      this.roundTripMs = roundTripMs;
      this.build = hello?.build ?? null;
      void this.#checkSocket();
      if (status === 'signed-out') this.#refreshIn(COOKIE_SETTLES_MS);
    });
    return this.connection;
  }

  /** One at a time, or a slow answer about the old cookie could undo a sign-in. */
  #inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(task, task);
    this.#turn = result;
    return result;
  }
}

export const session = new Session();
