import { formatLog, hasEnded, type Entry, type Random } from '@raiders/engine';
import type { RunResult, ServerMessage } from '@raiders/protocol';
import type { HeadlessPlayer } from '../support/player.ts';
import { Racer } from '../support/racer.ts';
import { shownOf, type Shown } from '../support/shown.ts';
import { until } from '../support/until.ts';

/** Far beyond any bound that is checked. It ends a round that has got stuck. */
export const PATIENCE_MS = 90_000;

/** Something that a player saw of a run. */
export interface Claim {
  readonly matchId: string;
  readonly seat: number;
  readonly entry?: { readonly seq: number; readonly line: string };
  readonly result?: RunResult;
  /** A clear, as the player's own screen showed it. */
  readonly shown?: Shown;
}

/** A racer who also notes all that the nodes tell them, for the audit. */
export class Witness extends Racer {
  /** By their text, since a view repeats what came before it. */
  readonly claims = new Map<string, Claim>();

  #toldSealed = 0;
  /** A race that the server has said is over, though it is not settled yet. */
  #lostRace: string | undefined;

  constructor(player: HeadlessPlayer, random: Random, linkMs = 250) {
    super(player, () => linkMs - 100 + 200 * random());
  }

  get state() {
    return this.player.connection.state;
  }

  get hasBoard(): boolean {
    const game = this.match?.run?.game;
    return game !== undefined && !hasEnded(game) && !this.match?.state.view?.settled;
  }

  override async race(matchId: string, signal?: AbortSignal): Promise<void> {
    const stopNoting = this.player.connection.follow(`match:${matchId}`, (news) =>
      this.#note(matchId, news),
    );
    await super.race(matchId, signal);
    stopNoting();
  }

  override link(): boolean {
    // Linking the refused last pair again and again would show several clears of one board.
    if (this.#lostRace && this.#lostRace === this.match?.state.view?.id) return false;
    const hasLinked = super.link();
    const [view, game] = [this.match?.state.view, this.match?.run?.game];
    // A battle's clear waits for the server's rulings.
    if (hasLinked && view && game?.pairsLeft === 0 && !game.battle)
      this.#claim({ matchId: view.id, seat: view.seat ?? 0, shown: shownOf(view.setup, game) });
    return hasLinked;
  }

  #claim(claim: Claim): void {
    this.claims.set(JSON.stringify(claim), claim);
  }

  /** Where it stands, for the report of a round that has got stuck. */
  describe() {
    const { state, run } = this.match ?? {};
    const { setup, settled } = state?.view ?? {};
    const heads = [run?.confirmed.head, run?.game.head];
    return { status: this.state.status, setup, settled, heads, refusal: state?.refusal };
  }

  /** Makes a link now, if there is a board to make it on, and tells later what became of it. */
  probe() {
    const { match } = this;
    if (!match?.run || !this.link()) return null;
    const seq = match.run.game.head - 1;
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
    const claimLog = (seat: number, from: number, entries: readonly Entry[]) =>
      entries.forEach((entry, i) =>
        this.#claim({ matchId, seat, entry: { seq: from + i, line: formatLog([entry]) } }),
      );
    if (news.type === 'entries') claimLog(news.seat, news.seq, news.entries);
    if (news.type === 'refused' && news.error === 'sealed') this.#toldSealed++;
    const hasRivals = Number(this.match?.state.view?.seats.length) > 1;
    if (news.type === 'refused' && news.error === 'run-over' && hasRivals) this.#lostRace = matchId;
    if (news.type !== 'match') return;
    news.match.seats.forEach(({ log, result }, seat) => {
      claimLog(seat, 0, log ?? []);
      if (result) this.#claim({ matchId, seat, result });
    });
  }
}
