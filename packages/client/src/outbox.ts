import { Refusal, type ErrorCode, type Receipt, type Unsent } from '@raiders/protocol';
import type { Api } from './api.ts';

/** Text that outlasts the page, and that other tabs may change. */
interface Store {
  value: string;
}

/** Refusals after which the same moves may yet be taken: later, or once their player signs in. */
const PASSING: readonly ErrorCode[] = [
  'unavailable',
  'busy',
  'internal',
  'too-fast',
  'early',
  'no-session',
  'not-your-seat',
];
/** Past this, the oldest match's moves are dropped. */
const MOST_MATCHES = 50;

export const mayPass = (error: unknown): boolean =>
  !(error instanceof Refusal) || PASSING.includes(error.code);

/** Keeps moves on the device until the server has them, and hands in those that it has missed. */
export class Outbox {
  #flushing: Promise<boolean> | null = null;

  /** `onAnswer` hears each last word on some moves. */
  constructor(
    private readonly api: Api,
    private readonly store: Store,
    private readonly onAnswer: (answer: Receipt | Refusal) => void = () => {},
  ) {}

  get matchIds(): string[] {
    return [...this.#read().keys()];
  }

  find(matchId: string): Unsent | undefined {
    return this.#read().get(matchId);
  }

  keep(matchId: string, unsent: Unsent): void {
    this.#write(this.#read().set(matchId, unsent));
  }

  /** The log has `head` entries. Moves beyond that may be another tab's, and are kept. */
  forget(matchId: string, head = Infinity): void {
    const all = this.#read();
    const unsent = all.get(matchId);
    if (!unsent || endOf(unsent) > head) return;
    all.delete(matchId);
    this.#write(all);
  }

  /** Rejects with the server's refusal. */
  async send(id: string, body: Unsent): Promise<void> {
    let answer: Receipt | Refusal;
    try {
      answer = await this.api('POST /api/matches/:id/log', { params: { id }, body });
    } catch (error) {
      if (mayPass(error)) throw error;
      answer = error as Refusal;
    }
    this.forget(id, endOf(body));
    this.onAnswer(answer);
    if (answer instanceof Refusal) throw answer;
  }

  /** Hands in all that waits, oldest first. False if the server could not be reached. */
  flush(): Promise<boolean> {
    return (this.#flushing ??= this.#sendAll().finally(() => (this.#flushing = null)));
  }

  async #sendAll(): Promise<boolean> {
    for (const [id, unsent] of this.#read()) {
      const failure = await this.send(id, unsent).catch((error: unknown) => error);
      if (failure instanceof Refusal && failure.code === 'unavailable') return false;
    }
    return true;
  }

  #read(): Map<string, Unsent> {
    try {
      return new Map(JSON.parse(this.store.value));
    } catch {
      return new Map();
    }
  }

  #write(all: Map<string, Unsent>): void {
    this.store.value = JSON.stringify([...all].slice(-MOST_MATCHES));
  }
}

const endOf = ({ seq, entries }: Unsent) => seq + entries.length;
