import {
  CLOSE_SIGNED_OUT,
  type ClientMessage,
  type Refusal,
  type ServerMessage,
} from '@raiders/protocol';
import { refusalOf, busyRetryDelay } from './api.ts';

/** The part of a WebSocket that the browser's and the `ws` package's have in common. */
export interface Socket {
  send(data: string): void;
  close(): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close', listener: (event: { code: number }) => void): void;
  addEventListener(type: 'error', listener: () => void): void;
}

export interface ConnectionState {
  readonly status: 'connecting' | 'online' | 'reconnecting' | 'signed-out' | 'closed';
  readonly roundTripMs: number | null;
  /** While reconnecting: the last socket closed before any message arrived. */
  readonly unheard: boolean;
  /** While reconnecting: why the server has no room for this socket yet. */
  readonly turnedAway: Refusal | null;
  readonly hello: Extract<ServerMessage, { type: 'hello' }> | null;
}

type Listener = (message: ServerMessage) => void;

/** How long the socket may be quiet before we ping, and how long the answer may take. */
const HEARTBEAT = {
  inMatch: { quietMs: 750, answerMs: 1750 },
  otherwise: { quietMs: 2000, answerMs: 4000 },
};
const HEARTBEAT_CHECK_MS = 250;
const PING_EVERY_MS = 10_000;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 2000;

/** A socket that reconnects by itself, and then follows its topics again. */
export class Connection {
  state: ConnectionState = {
    status: 'connecting',
    roundTripMs: null,
    unheard: false,
    turnedAway: null,
    hello: null,
  };

  #socket: Socket | null = null;
  #topics = new Map<string, Set<Listener>>();
  #failures = 0;
  #heardAt = 0;
  #askedAt = 0;
  #awaitsAnswer = false;
  /** The current socket has received a message. */
  #heard = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #watchdog = setInterval(() => this.#checkHeartbeat(), HEARTBEAT_CHECK_MS);

  constructor(
    private readonly openSocket: () => Socket,
    private readonly onChange: (state: ConnectionState) => void = () => {},
  ) {
    this.#open();
  }

  /** The topic's view arrives now and after every reconnect. Returns a function that stops it. */
  follow(topic: string, listener: Listener): () => void {
    const listeners = this.#topics.get(topic) ?? new Set();
    this.#topics.set(topic, listeners.add(listener));
    this.send({ type: 'follow', topic });
    return () => {
      if (!listeners.delete(listener) || listeners.size > 0) return;
      this.#topics.delete(topic);
      this.send({ type: 'unfollow', topic });
    };
  }

  /** Nothing is queued: while offline this returns false. */
  send(message: ClientMessage): boolean {
    if (this.state.status !== 'online') return false;
    this.#socket?.send(JSON.stringify(message));
    return true;
  }

  /** Opens a new socket at once, as is needed after the cookie has changed. */
  reconnect(): void {
    this.#drop('connecting');
    this.#open();
  }

  close(): void {
    clearInterval(this.#watchdog);
    this.#drop('closed');
  }

  #open(): void {
    const socket = (this.#socket = this.openSocket());
    this.#heard = false;
    this.#expectAnswer();
    socket.addEventListener('message', ({ data }) => {
      if (socket === this.#socket) this.#receive(JSON.parse(String(data)));
    });
    socket.addEventListener('close', ({ code }) => {
      if (socket !== this.#socket) return;
      if (code === CLOSE_SIGNED_OUT) this.#drop('signed-out');
      else this.#retrySoon();
    });
    // A close always follows an error. This is here because `ws` throws if nothing listens.
    socket.addEventListener('error', () => {});
  }

  #receive(message: ServerMessage): void {
    this.#heard = true;
    this.#heardAt = performance.now();
    if (message.type === 'hello') {
      this.#update({ status: 'online', unheard: false, turnedAway: null, hello: message });
      for (const topic of this.#topics.keys()) this.send({ type: 'follow', topic });
      this.#ping();
    } else if (message.type === 'pong') {
      this.#awaitsAnswer = false;
      this.#failures = 0;
      this.#update({ roundTripMs: Math.round(this.#heardAt - this.#askedAt) });
    } else if (
      message.type === 'refused' &&
      this.state.status !== 'online' &&
      !['no-session', 'banned'].includes(message.error)
    ) {
      this.#update({ turnedAway: refusalOf(message) });
      this.#retryIn(busyRetryDelay());
    } else if (message.topic) {
      this.#topics.get(message.topic)?.forEach((listener) => listener(message));
    }
  }

  /** A stalled socket never closes by itself, so silence after a ping counts as a close. */
  #checkHeartbeat(): void {
    if (!this.#socket) return;
    const now = performance.now();
    const { status, roundTripMs } = this.state;
    // A socket that is still talking is more likely slow than stalled.
    const urgent = status === 'online' && this.#inMatch && this.#heardAt <= this.#askedAt;
    const { quietMs } = this.#inMatch ? HEARTBEAT.inMatch : HEARTBEAT.otherwise;
    const { answerMs } = urgent ? HEARTBEAT.inMatch : HEARTBEAT.otherwise;
    if (this.#awaitsAnswer) {
      // Allow more time on a slow network, and more after each failure, or it could never connect.
      const slackMs = (roundTripMs ?? 0) + 1000 * Math.min(this.#failures, 6);
      if (now - this.#askedAt > answerMs + slackMs) this.#retrySoon();
    } else if (now - this.#heardAt > quietMs || now - this.#askedAt > PING_EVERY_MS) this.#ping();
  }

  get #inMatch(): boolean {
    return [...this.#topics.keys()].some((topic) => topic.startsWith('match:'));
  }

  #ping(): void {
    this.#expectAnswer();
    this.send({ type: 'ping' });
  }

  #expectAnswer(): void {
    this.#awaitsAnswer = true;
    this.#askedAt = performance.now();
  }

  #retrySoon(): void {
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // Random, so that the players of a dead node do not all reconnect at once.
    this.#retryIn(delay * (0.5 + Math.random() / 2));
  }

  #retryIn(ms: number): void {
    this.#drop('reconnecting');
    this.#retry = setTimeout(() => this.#open(), ms);
  }

  #drop(status: ConnectionState['status']): void {
    clearTimeout(this.#retry);
    const socket = this.#socket;
    this.#socket = null;
    socket?.close();
    this.#update({ status, unheard: status === 'reconnecting' && !this.#heard });
  }

  #update(change: Partial<ConnectionState>): void {
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }
}
