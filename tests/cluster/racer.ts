import { setTimeout as pause } from 'node:timers/promises';
import { MatchClient } from '@raiders/client';
import { formatLog, hasEnded, type Entry, type Random } from '@raiders/engine';
import type { RunResult, ServerMessage } from '@raiders/protocol';
import { fight } from '../support/battle.ts';
import { playLinks, type HeadlessPlayer } from '../support/player.ts';
import { until } from '../support/until.ts';

/** Far beyond any bound that is checked. It ends a round that has got stuck. */
export const PATIENCE_MS = 90_000;

/** Something that a node told a player about a run. */
export interface Claim {
  readonly matchId: string;
  readonly seat: number;
  readonly entry?: { readonly seq: number; readonly line: string };
  readonly result?: RunResult;
}

/** A player who links at a steady pace, connected or not, and notes all that the nodes say. */
export class Racer {
  /** By their text, since a view repeats what came before it. */
  readonly claims = new Map<string, Claim>();
  #match: MatchClient | null = null;
  #toldSealed = 0;

  constructor(
    readonly player: HeadlessPlayer,
    private readonly random: Random,
  ) {}

  get state() {
    return this.player.connection.state;
  }

  /** Resolves once the race is settled, or the round is called off. */
  async race(matchId: string, signal: AbortSignal): Promise<void> {
    const { connection, outbox } = this.player;
    const stopNoting = connection.follow(`match:${matchId}`, (news) => this.#note(matchId, news));
    const match = (this.#match = new MatchClient(connection, matchId, undefined, outbox));
    while (!match.state.view?.settled) {
      fight(match);
      playLinks(match, 1);
      await pause(150 + 200 * this.random(), null, { signal });
    }
    match.close();
    stopNoting();
  }

  /** Where it stands, for the report of a round that has got stuck. */
  describe() {
    const { state, run } = this.#match ?? {};
    const { setup, settled } = state?.view ?? {};
    const heads = [run?.confirmed.head, run?.game.head];
    return { status: this.state.status, setup, settled, heads, refusal: state?.refusal };
  }

  /** Makes a link now, if there is a board to make it on, and tells later what became of it. */
  link() {
    const match = this.#match;
    if (!match?.run || match.state.view?.settled || hasEnded(match.run.game)) return null;
    const seq = match.run.game.head;
    playLinks(match, 1);
    // A seal lets no link be made.
    if (match.run.game.head === seq) return null;
    const sealed = this.#toldSealed;
    const isAcknowledged = () => (match.run?.confirmed.head ?? 0) > seq;
    return {
      isAcknowledged,
      /** A rival may win before the link arrives, or a seal may hold it back. Those are answers too. */
      answered: () =>
        until(
          () => isAcknowledged() || match.state.view?.settled || this.#toldSealed > sealed,
          PATIENCE_MS,
        ),
    };
  }

  #note(matchId: string, news: ServerMessage): void {
    const claim = (one: Claim) => this.claims.set(JSON.stringify(one), one);
    const claimLog = (seat: number, from: number, entries: readonly Entry[]) =>
      entries.forEach((entry, i) =>
        claim({ matchId, seat, entry: { seq: from + i, line: formatLog([entry]) } }),
      );
    if (news.type === 'entries') claimLog(news.seat, news.seq, news.entries);
    if (news.type === 'refused' && news.error === 'sealed') this.#toldSealed++;
    if (news.type !== 'match') return;
    news.match.seats.forEach(({ log, result }, seat) => {
      claimLog(seat, 0, log ?? []);
      if (result) claim({ matchId, seat, result });
    });
  }
}
