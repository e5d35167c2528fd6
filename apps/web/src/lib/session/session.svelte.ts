import { Connection, type ConnectionState } from '@raiders/client';
import type { Player } from '@raiders/engine';
import { SOCKET_PATH, type RequestOf } from '@raiders/protocol';
import { CookiesBlocked } from '$lib/kit/errors.ts';
import { i18n } from '$lib/kit/i18n.svelte.ts';
import { sharedByTabs } from '$lib/kit/storage.svelte.ts';
import { api, outbox } from './api.ts';
import type { Device } from './offline/device.svelte.ts';

/**
 * How long to wait after being signed out, in case another tab is about to receive a new cookie.
 */
const NEW_COOKIE_WAIT_MS = 500;
const RETRY_MS = 3000;
/** A request with no answer for this long counts as being offline. */
const TIMEOUT_MS = 3000;
/**
 * Sockets count as blocked after this long, which is more than a reconnect after a restart takes.
 */
const BLOCKED_AFTER_MS = 5000;

/**
 * The handle of the account last signed in here, or of a guest who has other devices. Signing out
 * clears it, so a value with no session means that it was ended elsewhere.
 */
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

  /** Set once this browser has cached the game for offline play. */
  device = $state.raw<Device | null>(null);
  /** For the bell, which would otherwise have to load all the code for news. Null with no news. */
  unread = $state<number | null>(null);
  /** The last request for the session failed, or is taking too long. */
  #unanswered = $state(false);
  /** The server is out of reach, as far as is known. */
  readonly offline = $derived(
    this.status === 'reconnecting' || (this.#unanswered && this.status !== 'online'),
  );

  /** The handle of a player whose sign-in here was ended from elsewhere. */
  signedOutOf = $state('');

  /** Who this browser is signed in as, if they are banned. `player` is then null. */
  banned = $state.raw<Player | undefined>();

  /** The player, unless a guest. */
  readonly account = $derived(this.player?.guest === false ? this.player : null);

  /** For display only. Until the server has answered, it is the player stored for offline play. */
  readonly lastPlayer = $derived(this.known ? this.player : this.device?.offlineJourney.player);

  #lastTask: Promise<unknown> = Promise.resolve();
  #cookiesBlocked = false;
  /** Since when requests have been answered while sockets were not. */
  #onlyHttpSince: number | null = null;
  #retry: ReturnType<typeof setTimeout> | undefined;

  /** Finds out who this is. `newGuest` is the answer to `POST /api/guests`, if that has been sent. */
  start(newGuest?: Promise<Response | undefined>): void {
    if (!newGuest) return this.refresh();
    this.#enqueue(async () => {
      const answer = await newGuest;
      await this.#becomeGuest(await (answer?.ok ? answer.json() : Promise.reject()));
    }).catch(() => this.refresh());
  }

  /** Waits until the player is known. It does not create a guest. */
  identify(): Promise<Player | null> {
    return this.#enqueue(async () => (this.known ? this.player : this.#loadPlayer()));
  }

  /**
   * Returns the player, creating a guest if there is none. It sends pending moves first, so that
   * the progress we fetch next includes them.
   */
  ensurePlayer(): Promise<Player> {
    return this.#enqueue(async () => {
      if (this.player) await outbox.flush();
      if (this.player) return this.player;
      // Without cookies, each further try would only create another guest.
      if (this.#cookiesBlocked) throw new CookiesBlocked();
      const query = { language: i18n.language };
      return this.#becomeGuest(await api('POST /api/guests', { query }));
    });
  }

  /** Creates a guest if there is no player, and returns the socket, which may still be opening. */
  async connect(): Promise<Connection> {
    await this.ensurePlayer();
    return this.#openConnection();
  }

  /** Runs a request that replaces or clears the cookie, and switches to the player it returns. */
  change<Next extends Player | null>(request: () => Promise<Next>): Promise<Next> {
    return this.#enqueue(async () => {
      if (this.player) await outbox.flush();
      const player = await request();
      lastAccount.value = '';
      this.banned = undefined;
      if (player) {
        await this.#checkCookie();
        this.connection?.reconnect();
      }
      return this.#setPlayer(player);
    });
  }

  /** Sets the handle that `signedOutOf` will report if this session is ended from elsewhere. */
  remember(handle: string): void {
    lastAccount.value = handle;
    this.signedOutOf = '';
  }

  chooseAvatar(avatar: number): Promise<Player> {
    const body = { avatar };
    return this.#enqueue(async () => this.#setPlayer(await api('PUT /api/me/avatar', { body })));
  }

  wear(body: RequestOf<'PUT /api/me/looks'>['body']): Promise<Player> {
    return this.#enqueue(async () => this.#setPlayer(await api('PUT /api/me/looks', { body })));
  }

  chooseNickname(nickname: string): Promise<Player> {
    const body = { nickname };
    return this.#enqueue(async () => this.#setPlayer(await api('PUT /api/me/nickname', { body })));
  }

  /** Asks who this is, and keeps asking until the server answers. */
  refresh(): void {
    const timeout = setTimeout(() => (this.#unanswered = true), TIMEOUT_MS);
    this.#enqueue(() => this.#loadPlayer())
      .catch(() => {
        this.#unanswered = true;
        this.#refreshIn(RETRY_MS);
      })
      .finally(() => clearTimeout(timeout));
  }

  async #becomeGuest(guest: Player): Promise<Player> {
    // The socket need not wait for the cookie check.
    this.#openConnection();
    await this.#checkCookie();
    return this.#setPlayer(guest);
  }

  /**
   * Throws if the browser does not send back the cookie that was just set. A failed request is not
   * counted.
   */
  async #checkCookie(): Promise<void> {
    const answer = await this.#fetchSession().catch(() => null);
    this.#cookiesBlocked = answer?.player === null;
    if (this.#cookiesBlocked) throw new CookiesBlocked();
  }

  /** A browser is not told why a socket failed, so a request shows whether the server is there. */
  async #checkSocket(): Promise<void> {
    const asked = performance.now();
    const unheard = () => this.connection?.state.unheard;
    const answered = unheard() && (await api('GET /api/server').catch(() => null));
    this.#onlyHttpSince = answered && unheard() ? (this.#onlyHttpSince ?? performance.now()) : null;
    this.socketBlocked = asked - (this.#onlyHttpSince ?? asked) > BLOCKED_AFTER_MS;
  }

  /** Sends the outbox, and tries again for as long as the socket is open. */
  async #flushOutbox(): Promise<void> {
    if (!(await outbox.flush()))
      setTimeout(() => this.status === 'online' && this.#flushOutbox(), RETRY_MS);
  }

  #refreshIn(ms: number): void {
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => this.refresh(), ms);
  }

  async #fetchSession() {
    const answer = await api('GET /api/sessions/current');
    this.banned = answer.banned;
    return answer;
  }

  async #loadPlayer(): Promise<Player | null> {
    const { player } = await this.#fetchSession();
    // A guest may have signed up on another device.
    const stale =
      this.status === 'signed-out' ||
      player?.id !== this.player?.id ||
      player?.guest !== this.player?.guest;
    if (player && stale) this.connection?.reconnect();
    return this.#setPlayer(player);
  }

  #setPlayer<Next extends Player | null>(player: Next): Next {
    this.known = true;
    this.#unanswered = false;
    // Copies only these fields, so that a recovery code is not kept. An unchanged player is not
    // reassigned, so that effects do not rerun.
    const next = player && {
      id: player.id,
      name: player.name,
      avatar: player.avatar,
      guest: player.guest,
      nickname: player.nickname,
      looks: player.looks,
    };
    this.device?.offlineJourney.switchPlayer(next);
    if (JSON.stringify(next) !== JSON.stringify(this.player)) this.player = next;
    if (next?.guest === false) lastAccount.value = next.name;
    const isSame = next?.guest === false || lastAccount.value === `@${next?.id}`;
    this.signedOutOf = isSame || this.banned ? '' : lastAccount.value;
    if (player) this.#openConnection();
    else {
      this.connection?.close();
      this.connection = null;
    }
    return player;
  }

  #openConnection(): Connection {
    if (this.connection) return this.connection;
    this.status = 'connecting';
    this.connection = new Connection(openSocket, ({ status, roundTripMs, turnedAway, hello }) => {
      if (status === 'online' && this.status !== 'online') void this.#flushOutbox();
      this.status = status;
      this.turnedAway = turnedAway;
      this.roundTripMs = roundTripMs;
      this.build = hello?.build ?? null;
      void this.#checkSocket();
      if (status === 'signed-out') this.#refreshIn(NEW_COOKIE_WAIT_MS);
    });
    return this.connection;
  }

  /** One at a time, or a slow answer about the old cookie could undo a sign-in. */
  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#lastTask.then(task, task);
    this.#lastTask = result;
    return result;
  }
}

export const session = new Session();
