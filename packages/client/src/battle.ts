import {
  hasEnded,
  pendingHitsOf,
  referee,
  targetsOf,
  WARNING_MS,
  type Attack,
  type Command,
  type PendingHit,
  type Step,
} from '@raiders/engine';
import { PLAY_LIMITS } from '@raiders/protocol';
import { seatProgressOf, type PlayableMatch } from './match.ts';

/**
 * The server refuses the last pair once a hit is overdue, so we take the hit this long before that.
 */
const MARGIN_MS = 300;

interface Incoming extends PendingHit {
  /**
   * When the hit lands here. The player always gets the full warning, however late the attack
   * arrived.
   */
  readonly landsAt: number;
}

/**
 * Plays one player's side of a battle. Only they can write their log, so their client must send
 * each hit that they take.
 */
export class BattleClient {
  /** When each attack was first seen here, by its sender and time. */
  readonly #heardAt = new Map<string, number>();

  constructor(private readonly match: PlayableMatch) {}

  get #seat(): number {
    return this.match.state.view?.seat ?? -1;
  }

  /** The attacks that are on their way to this player, soonest first. */
  incoming(): Incoming[] {
    return pendingHitsOf(seatProgressOf(this.match.state), this.#seat).map((pendingHit) => {
      if (pendingHit.attack === 'amulet') return { ...pendingHit, landsAt: -Infinity };
      const key = `${pendingHit.seat} ${pendingHit.at}`;
      const heardAt = this.#heardAt.get(key) ?? this.match.elapsed();
      this.#heardAt.set(key, heardAt);
      return { ...pendingHit, landsAt: Math.max(pendingHit.dueAt, heardAt + WARNING_MS) };
    });
  }

  /** Takes the hits that are due. They wait while the player has picked only one tile of a pair. */
  land(betweenTaps = false): void {
    const findDue = () => this.incoming().find((one) => this.#mayLand(one, betweenTaps));
    let due = findDue();
    while (due && this.#play({ kind: 'hit', attack: due.attack, seat: due.seat }).ok)
      due = findDue();
  }

  /**
   * Fires at the aimed seat, or else at the leading rival. An amulet goes to the player by default.
   */
  fire(attack: Attack, aimed: number | null = null): Step {
    const targets = targetsOf(seatProgressOf(this.match.state), this.#seat, attack);
    const defaultSeat = attack === 'amulet' ? this.#seat : targets[0];
    const seat = targets.find((target) => target === aimed) ?? defaultSeat;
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
    if (run.game.pairsLeft === 1 && now > dueAt + PLAY_LIMITS.lagAllowanceMs - MARGIN_MS)
      return true;
    return now >= landsAt && !betweenTaps;
  }

  #play(command: Command): Step {
    const move = { command, at: this.match.elapsed() };
    const ruling = referee(
      seatProgressOf(this.match.state),
      this.#seat,
      move,
      PLAY_LIMITS.lagAllowanceMs,
    );
    return this.match.play(command, ruling);
  }
}
