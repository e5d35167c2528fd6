import { once } from 'node:events';
import { Connection, createApi, MatchClient, Outbox, type ConnectionState } from '@raiders/client';
import { findPairs, hasEnded, type Player } from '@raiders/engine';
import {
  ServerMessage,
  SOCKET_PATH,
  type ErrorCode,
  type RoomAction,
  type RoomView,
} from '@raiders/protocol';
import { WebSocket } from 'ws';
import { memoryStorage } from './device-storage.ts';
import { until } from './until.ts';

export const PASSWORD = 'open sesame 芝麻开门';

/** A player without a browser: a cookie jar, the API and a socket. */
export class HeadlessPlayer {
  me!: Player;
  readonly cookies = new Map<string, string>();
  readonly headers: Record<string, string> = {};
  readonly api = createApi(
    (path, init) => this.fetch(path, init),
    () => this.listeners.onBusy?.(),
  );
  /** What the browser keeps. It is shared by a player's tabs. */
  storage = memoryStorage();
  /** Given by `keepMoves`. Without it, moves go over the socket only, as a simple program's do. */
  outbox: Outbox | undefined;
  #closers: (() => void)[] = [];
  #connection: Connection | undefined;

  constructor(
    public url: string,
    private readonly listeners: {
      onBusy?(): void;
      onConnection?(state: ConnectionState): void;
    } = {},
  ) {}

  async becomeGuest(): Promise<this> {
    this.me = await this.api('POST /api/guests', { query: {} });
    return this;
  }

  async signUp(name: string, password = PASSWORD): Promise<this> {
    const { recoveryCode, ...me } = await this.api('POST /api/accounts', {
      body: { name, password },
    });
    return this.#become(me);
  }

  async signIn(name: string, password = PASSWORD): Promise<this> {
    return this.#become(await this.api('POST /api/sessions', { body: { name, password } }));
  }

  /** Signs in with another device's code. */
  async takeOver(code: string): Promise<this> {
    return this.#become(await this.api('POST /api/handovers', { body: { code } }));
  }

  keepMoves(): this {
    this.outbox = new Outbox(this.api, this.storage);
    return this;
  }

  /** The same player with a socket of its own, perhaps to another node. */
  newTab(url = this.url): HeadlessPlayer {
    const tab = new HeadlessPlayer(url);
    tab.me = this.me;
    tab.storage = this.storage;
    if (this.outbox) tab.keepMoves();
    this.cookies.forEach((value, name) => tab.cookies.set(name, value));
    this.#closers.push(() => tab.close());
    return tab;
  }

  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const response = await fetch(this.url + path, {
      ...init,
      headers: { ...this.#allHeaders(), ...init.headers },
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [name = '', value = ''] = cookie.split(/[=;]/);
      this.cookies.set(name, value);
    }
    return response;
  }

  openSocket(headers: Record<string, string> = {}): WebSocket {
    return new WebSocket(this.url.replace('http', 'ws') + SOCKET_PATH, {
      headers: { ...this.#allHeaders(), ...headers },
    });
  }

  get connection(): Connection {
    return (this.#connection ??= new Connection(
      () => this.openSocket(),
      this.listeners.onConnection,
    ));
  }

  /** A socket with no client on top, for sending what the client never would. */
  async rawSocket() {
    const socket = this.openSocket();
    this.#closers.push(() => socket.terminate());
    const unread: ServerMessage[] = [];
    socket.on('message', (data) => unread.push(ServerMessage.parse(JSON.parse(String(data)))));
    const closed = new Promise<number>((resolve) => socket.on('close', resolve));
    await once(socket, 'open');
    return {
      socket,
      unread,
      closed,
      send: (message: unknown) => socket.send(JSON.stringify(message)),
      /** Takes the first unread message of one of these types. */
      next: (...types: ServerMessage['type'][]) =>
        until(() => {
          const index = unread.findIndex(({ type }) => types.includes(type));
          return index < 0 ? undefined : unread.splice(index, 1)[0];
        }),
    };
  }

  /** Resolves once the board is out. */
  async follow(matchId: string): Promise<MatchClient> {
    const match = new MatchClient(this.connection, matchId, undefined, this.outbox);
    await until(() => match.state.view?.board);
    return match;
  }

  /** Follows a room without taking a seat. */
  async watchRoom(code: string) {
    const topic = `room:${code}`;
    const room = {
      view: null as RoomView | null,
      refusals: [] as ErrorCode[],
      act: (action: RoomAction) => this.connection.send({ type: 'act', topic, action }),
      close: this.connection.follow(topic, (message) => {
        if (message.type === 'room') room.view = message.room;
        if (message.type === 'refused') room.refusals.push(message.error);
      }),
    };
    await until(() => room.view ?? room.refusals[0]);
    return room;
  }

  async joinRoom(code: string) {
    const room = await this.watchRoom(code);
    room.act({ kind: 'join' });
    await until(() => room.view?.members.some(({ id }) => id === this.me.id) || room.refusals[0]);
    return room;
  }

  async startLevel(level: number, relaxed = false): Promise<MatchClient> {
    const { matchId } = await this.api('POST /api/campaign/:level/runs', {
      params: { level },
      body: { relaxed },
    });
    return this.follow(matchId);
  }

  /** Clears a level at once, and gives its result. */
  async clearLevel(level: number, relaxed = false) {
    const match = await this.startLevel(level, relaxed);
    playLinks(match);
    return resultOf(match).finally(match.close);
  }

  close(): void {
    this.#connection?.close();
    this.#closers.forEach((close) => close());
  }

  #become(me: Player): this {
    this.me = me;
    this.#connection?.reconnect();
    return this;
  }

  #allHeaders(): Record<string, string> {
    return { cookie: [...this.cookies].map((pair) => pair.join('=')).join('; '), ...this.headers };
  }
}

/** Makes this many links, or else clears the board, without waiting for the server. */
export function playLinks(match: MatchClient, count = Infinity): void {
  for (let made = 0; made < count && match.run && !hasEnded(match.run.game); made++) {
    const [[from, to] = [0, 0]] = findPairs(match.run.game.board, 1);
    if (!match.play({ kind: 'link', from, to }).ok) return;
  }
}

export async function acknowledged(match: MatchClient): Promise<void> {
  await until(() => match.run?.confirmed.head === match.run?.game.head);
}

/** The player's own result, once the match is settled. */
export function resultOf(match: MatchClient) {
  return until(() => {
    const { view } = match.state;
    const seat = view?.seats[view.seat ?? 0];
    return seat?.result && { ...seat.result, runId: seat.runId };
  });
}
