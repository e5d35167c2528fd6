import { Refusal, type PartyAction, type PartyPlayer, type PartyView } from '@raiders/protocol';
import { untrack } from 'svelte';
import { goto } from '$app/navigation';
import { shownName } from '$lib/common/players/names.ts';
import { keepAwake } from '$lib/kit/awake.svelte.ts';
import { api } from '$lib/session/api.ts';
import { session } from '$lib/session/session.svelte.ts';

const TICK_MS = 200;

export const partyPath = (code: string): string => `/party/${code}`;
export const screenPath = (code: string): string => `${partyPath(code)}/screen`;
export const nicknameOf = ({ nickname }: Pick<PartyPlayer, 'nickname'>): string =>
  shownName({ name: nickname });

/** A followed party, and its clock. Create it while a component starts. */
export class LiveParty {
  view = $state.raw<PartyView | null>(null);
  /** The error that prevented a view, if any. */
  failure = $state.raw<unknown>(null);
  /** Milliseconds since the view was received. */
  #ageMs = $state(0);
  #receivedAt = 0;
  readonly #topic: string;

  /** Whole seconds until the round or the break ends, and until the round starts. */
  readonly secondsLeft = $derived(this.#secondsTo(this.view?.leftMs));
  readonly secondsToStart = $derived(this.#secondsTo(this.view?.race?.startsInMs));

  /** `pathOf` gives this page's path for another code, to follow the host to the next party. */
  constructor(
    readonly code: string,
    pathOf: (code: string) => string,
  ) {
    this.#topic = `party:${code}`;
    keepAwake(() => this.view?.hosting || this.view?.phase !== 'podium');
    $effect(() => {
      const { connection } = session;
      if (!connection) return untrack(() => this.retry());
      const ticker = setInterval(
        () => (this.#ageMs = performance.now() - this.#receivedAt),
        TICK_MS,
      );
      const unfollow = untrack(() =>
        connection.follow(this.#topic, (message) => {
          if (message.type === 'refused') {
            this.view = null;
            this.failure = new Refusal(message.error);
          }
          if (message.type !== 'party') return;
          const { party } = message;
          // Somebody who only reads the results has no place in the next party.
          const followsHost = party.hosting || party.me?.removed === false;
          if (party.next && this.view?.next === null && followsHost) void goto(pathOf(party.next));
          this.view = party;
          this.#receivedAt = performance.now();
          this.#ageMs = 0;
        }),
      );
      return () => {
        clearInterval(ticker);
        unfollow();
      };
    });
  }

  async join(nickname: string): Promise<void> {
    await api('POST /api/parties/:code/members', { params: this, body: { nickname } });
    // Following again brings a fresh view at once, whereas updates are sent in batches.
    this.retry();
  }

  async act(body: PartyAction): Promise<void> {
    await api('POST /api/parties/:code/actions', { params: this, body });
    this.retry();
  }

  async report({ id }: PartyPlayer): Promise<void> {
    await api('POST /api/parties/:code/reports', { params: this, body: { member: id } });
  }

  retry(): void {
    this.failure = null;
    if (session.connection) session.connection.send({ type: 'follow', topic: this.#topic });
    else session.connect().catch((error: unknown) => (this.failure = error));
  }

  #secondsTo(ms = 0): number {
    return Math.max(0, Math.ceil((ms - this.#ageMs) / 1000));
  }
}
