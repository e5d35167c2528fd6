import {
  debtsOf,
  hasEnded,
  referee,
  targetsOf,
  WARNING_MS,
  type Attack,
  type Command,
  type Debt,
  type Front,
  type Step,
} from '@raiders/engine';
import { LIMITS } from '@raiders/protocol';
import type { Follower, MatchState } from './match.ts';

/** The last pair is refused once a hit is overdue, so the hit lands this long before. */
const MARGIN_MS = 300;

interface Incoming extends Debt {
  /** After a whole warning, however late the news came. */
  readonly landsAt: number;
}

/** Each seat's latest state, whether its log or only its summary is being sent. */
export const frontsOf = ({ view, runs, progress }: MatchState): Front[] =>
  progress.map(
    (summary, seat) => runs[seat]?.game ?? { ...summary, team: view?.seats[seat]?.team },
  );

/** A player's part in a battle. Only they write their log, so it is they who take each hit. */
export class BattleClient {
  readonly #heardAt = new Map<string, number>();

  constructor(private readonly match: Follower) {}

  get #seat(): number {
    return this.match.state.view?.seat ?? -1;
  }

  /** What is on its way, soonest first. */
  incoming(): Incoming[] {
    return debtsOf(frontsOf(this.match.state), this.#seat).map((debt) => {
      if (debt.attack === 'amulet') return { ...debt, landsAt: -Infinity };
      const key = `${debt.seat} ${debt.at}`;
      const heardAt = this.#heardAt.get(key) ?? this.match.elapsed();
      this.#heardAt.set(key, heardAt);
      return { ...debt, landsAt: Math.max(debt.dueAt, heardAt + WARNING_MS) };
    });
  }

  /** Takes the hits whose time has come. They wait for a player who is between two taps. */
  land(betweenTaps = false): void {
    for (let next; (next = this.incoming().find((one) => this.#mayLand(one, betweenTaps)));)
      if (!this.#play({ kind: 'hit', attack: next.attack, seat: next.seat }).ok) return;
  }

  /** At the seat that is aimed at, or else the leading rival. An amulet is for oneself. */
  fire(attack: Attack, aimed: number | null = null): Step {
    const targets = targetsOf(frontsOf(this.match.state), this.#seat, attack);
    const usual = attack === 'amulet' ? this.#seat : targets[0];
    const seat = targets.find((target) => target === aimed) ?? usual;
    if (seat === undefined) return { ok: false, refusal: 'run-over' };
    const result = this.#play({ kind: 'attack', attack, seat });
    this.land(true);
    return result;
  }

  #mayLand({ attack, dueAt, landsAt }: Incoming, betweenTaps: boolean): boolean {
    const { run } = this.match;
    const now = this.match.elapsed();
    if (!run || hasEnded(run.game)) return false;
    if (attack === 'amulet') return true;
    if (run.game.pairsLeft === 1 && now > dueAt + LIMITS.lagAllowanceMs - MARGIN_MS) return true;
    return now >= landsAt && !betweenTaps;
  }

  #play(command: Command): Step {
    const move = { command, at: this.match.elapsed() };
    const { heavy } = referee(frontsOf(this.match.state), this.#seat, move, LIMITS.lagAllowanceMs);
    return this.match.play(command, heavy);
  }
}
