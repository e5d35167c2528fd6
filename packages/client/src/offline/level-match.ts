import { formatLog, phaseAt, type Command, type Step } from '@raiders/engine';
import { DeviceMatch } from './device-match.ts';
import type { Logbook } from './logbook.ts';
import type { Follower, MatchState } from '../match.ts';
import type { Run } from '../run.ts';

type Listener = (state: MatchState) => void;

interface Server {
  isOffline(): boolean;
  /** Null while there is no socket. */
  follow(onChange: Listener): Follower | null;
}

const TICK_MS = 200;
/** How long a finished run waits for the connection, and so for its rank. */
const GRACE_MS = 2500;
const NOTHING: MatchState = { view: null, runs: [], progress: [], refusal: null };

/**
 * A level. The server runs it where it can, while the device keeps a copy. The device takes over a
 * run that is opened, or comes to its end, without a connection.
 */
export class LevelMatch implements Follower {
  #match: Follower | null = null;
  #state = NOTHING;
  #overSince = Infinity;
  readonly #ticker = setInterval(() => this.#choose(), TICK_MS);

  /** `onChange` is also told whether the device is running it alone. */
  constructor(
    private readonly id: string,
    private readonly logbook: Logbook,
    private readonly server: Server,
    private readonly onChange: (state: MatchState, alone: boolean) => void = () => {},
  ) {
    this.#choose();
  }

  get state(): MatchState {
    return this.#state;
  }

  get run(): Run | null {
    return this.#state.runs[0] ?? null;
  }

  get #isAlone(): boolean {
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
    // The next page needs the result of a run that is left before it has one.
    if (this.#overSince < Infinity && this.server.isOffline()) this.#takeOver();
    clearInterval(this.#ticker);
    this.#match?.close();
  }

  #choose(): void {
    if (this.#state.view?.settled) return;
    const kept = this.logbook.read(this.id);
    const offline = this.server.isOffline();
    const run = this.#match?.run;
    if (run && !['playing', 'paused'].includes(phaseAt(run.game, this.elapsed())))
      this.#overSince = Math.min(this.#overSince, performance.now());

    if (this.#isAlone) {
      // With no move made, the run can still be ranked.
      if (kept && !kept.own && !offline) this.#follow();
    } else if (kept?.own || (offline && (!run || performance.now() - this.#overSince > GRACE_MS))) {
      this.#takeOver();
    } else if (!this.#match) this.#follow();
  }

  #follow(): void {
    const match = this.server.follow((state) => {
      this.#copy(state);
      this.#show(state);
    });
    if (match) this.#use(match);
  }

  #takeOver(): void {
    const kept = this.logbook.read(this.id);
    if (this.#isAlone || this.#state.view?.settled) return;
    if (!kept) return this.run ? undefined : this.#show({ ...NOTHING, refusal: 'unavailable' });
    const elapsed = kept.own || !this.run ? 0 : this.elapsed();
    const match = new DeviceMatch(kept, this.logbook, (state) => this.#show(state, true), elapsed);
    this.#use(match);
  }

  #use(match: Follower): void {
    this.#match?.close();
    this.#match = match;
  }

  #copy({ view, runs: [run] }: MatchState): void {
    if (!run || !view?.board || view.seat === null || view.setup.mode !== 'campaign') return;
    const { id, setup, rules, board } = view;
    const { game, log } = run;
    const result = view.seats[0]?.result;
    if (result) return this.logbook.closeCopy(id, game, result);
    const { links, used } = game;
    this.logbook.copy({ id, setup, rules, board, links, used, log: formatLog(log) });
  }

  #show(state: MatchState, alone = false): void {
    this.#state = state;
    this.onChange(state, alone);
  }
}
