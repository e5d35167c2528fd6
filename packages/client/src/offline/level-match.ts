import { formatLog, phaseAt, type Command, type Step } from '@raiders/engine';
import { EMPTY_MATCH_STATE, type MatchState, type PlayableMatch } from '../match.ts';
import type { Run } from '../run.ts';
import { DeviceMatch, gameOf } from './device-match.ts';
import type { OfflineJourney } from './journey.ts';
import type { SavedLevel } from './store.ts';

type Listener = (state: MatchState) => void;

interface Server {
  isOffline(): boolean;
  /** Null while there is no socket. */
  follow(onChange: Listener): PlayableMatch | null;
}

const TICK_MS = 200;
/** How long a finished run waits for the connection to return, which would keep it ranked. */
const GRACE_MS = 2500;
/** A device's clock can be changed, so it is trusted only over a short break such as a reload. */
const LONGEST_BREAK_MS = 600_000;

/**
 * Plays a level. The server runs it when possible, while the device keeps a snapshot. The device
 * takes over if the run is opened, or ends, without a connection.
 */
export class LevelMatch implements PlayableMatch {
  #match: PlayableMatch | null = null;
  #state = EMPTY_MATCH_STATE;
  /** When the run was first seen to be over, on `performance.now()`. */
  #overSince = Infinity;
  /** The device's clock for this match agrees with the server's, so the server can take it back. */
  #isClockInSync = false;
  readonly #ticker = setInterval(() => this.#switchIfNeeded(), TICK_MS);

  /** `onChange` is also told whether the device is running the match. */
  constructor(
    private readonly id: string,
    private readonly journey: OfflineJourney,
    private readonly server: Server,
    private readonly onChange: (state: MatchState, onDevice: boolean) => void = () => {},
  ) {
    this.#switchIfNeeded();
  }

  get state(): MatchState {
    return this.#state;
  }

  get run(): Run | null {
    return this.#state.runs[0] ?? null;
  }

  get #isOnDevice(): boolean {
    return this.#match instanceof DeviceMatch;
  }

  elapsed(): number {
    return this.#match?.elapsed() ?? this.run?.game.at ?? 0;
  }

  play(command: Command): Step {
    return this.#match?.play(command) ?? { ok: false, refusal: 'run-over' };
  }

  reload(): void {
    this.#match?.reload();
  }

  close(): void {
    // If the player leaves a finished run before its result arrives, settle it here, since the next
    // page needs that.
    if (this.#overSince < Infinity && this.server.isOffline()) this.#takeOver();
    clearInterval(this.#ticker);
    this.#match?.close();
  }

  /** Moves the match between the server and the device, as the connection comes and goes. */
  #switchIfNeeded(): void {
    if (this.#state.view?.settled) return;
    const isTakenOver = this.journey.isOnDevice(this.id);
    const offline = this.server.isOffline();
    const run = this.#match?.run;
    if (run && !['playing', 'paused'].includes(phaseAt(run.game, this.elapsed())))
      this.#overSince = Math.min(this.#overSince, performance.now());

    if (this.#isOnDevice) {
      // Going back to the server keeps the run ranked.
      if (offline || (isTakenOver && !this.#isClockInSync) || !this.journey.read(this.id)) return;
      this.journey.handBack(this.id);
      this.#follow();
    } else if (
      isTakenOver ||
      (offline && (!run || performance.now() - this.#overSince > GRACE_MS))
    ) {
      this.#takeOver();
    } else if (!this.#match) this.#follow();
  }

  #follow(): void {
    const match = this.server.follow((state) => {
      this.#saveSnapshot(state);
      this.#show(state);
    });
    if (match) this.#use(match);
  }

  #takeOver(): void {
    const saved = this.journey.read(this.id);
    if (this.#isOnDevice || this.#state.view?.settled) return;
    if (!saved)
      return this.run ? undefined : this.#show({ ...EMPTY_MATCH_STATE, refusal: 'unavailable' });
    const isReopened = this.journey.isOnDevice(this.id) || !this.run;
    const elapsed = isReopened ? elapsedAfterPause(saved) : this.elapsed();
    this.#isClockInSync = elapsed !== undefined;
    const match = new DeviceMatch(saved, this.journey, (state) => this.#show(state, true), elapsed);
    this.#use(match);
  }

  #use(match: PlayableMatch): void {
    this.#match?.close();
    this.#match = match;
  }

  #saveSnapshot({ view, runs: [run] }: MatchState): void {
    if (!run || !view?.board || view.seat === null || view.setup.mode !== 'campaign') return;
    const { id, setup, rules, board } = view;
    const { game, log } = run;
    const result = view.seats[0]?.result;
    if (result) return this.journey.closeSnapshot(id, game, result);
    this.journey.saveSnapshot({
      id,
      setup,
      rules,
      board,
      log: formatLog(log),
      startedAt: Date.now() - (this.#match?.elapsed() ?? view.elapsed),
    });
  }

  #show(state: MatchState, onDevice = false): void {
    this.#state = state;
    this.onChange(state, onDevice);
  }
}

/**
 * How long a paused level has run by the server's clock, if the device can tell. Without that, its
 * clock resumes from the last move.
 */
function elapsedAfterPause(saved: SavedLevel): number | undefined {
  const { at, clock } = gameOf(saved);
  const elapsed = Date.now() - (saved.startedAt ?? Infinity);
  return clock.pausedAt !== null && elapsed >= at && elapsed - at < LONGEST_BREAK_MS
    ? elapsed
    : undefined;
}
