// The journey as a device sees it: what the server last sent, plus the games played since.
import {
  bagOf,
  EMPTY_BAG,
  findLevel,
  finishLevel,
  journeyOf,
  levelResultOf,
  levelRules,
  parseBoard,
  welcomeGift,
  type Game,
  type LevelProgress,
  type LevelResult,
  type Outcome,
  type Player,
} from '@raiders/engine';
import {
  PLAY_LIMITS,
  openRunsOf,
  Refusal,
  type Award,
  type CampaignView,
  type ErrorCode,
  type Reward,
} from '@raiders/protocol';
import type { Api } from '../api.ts';
import { isLost, type Outbox, type WaitingGame } from '../outbox.ts';
import type { DeviceStorage } from '../storage.ts';
import { gameOf, newMatchId, outcomeOf, type MatchStore, type SavedMatch } from './device-match.ts';
import { GUEST, OfflineStore, type SavedLevel } from './store.ts';

/** As much of a game as the journey takes into account. */
type LevelPlayed = Pick<WaitingGame, 'level' | 'used' | keyof LevelResult>;

const newJourney = (): CampaignView => ({ ...journeyOf(new Map()), bag: EMPTY_BAG, open: null });

export class OfflineJourney implements MatchStore {
  readonly #store: OfflineStore;

  /**
   * `onChange` is not called for single moves. `onAnswer` is called when the server accepts or
   * refuses a game.
   */
  constructor(
    private readonly api: Api,
    storage: DeviceStorage,
    private readonly outbox: Outbox,
    private readonly onChange: () => void = () => {},
    private readonly onAnswer: (game: WaitingGame) => void = () => {},
  ) {
    this.#store = new OfflineStore(storage);
    outbox.gameListener = {
      owner: () => this.#store.owner,
      onAnswer: (game, refusal) => this.#takeAnswer(game, refusal),
    };
  }

  get player(): Player | null {
    return this.#store.get('player');
  }

  /** The level in play. With `onDevice`, the device runs it; otherwise the server does. */
  get playing(): (SavedLevel & { onDevice: boolean }) | null {
    const game = this.#ownGames.find(({ inPlay }) => inPlay);
    const level = game ? savedLevelOf(game) : this.#store.get('playing');
    return level && { ...level, onDevice: game !== undefined };
  }

  /** The finished games that the server lacks, oldest first. */
  get games(): WaitingGame[] {
    return this.#ownGames.filter(({ inPlay }) => !inPlay);
  }

  get awards(): Award[] | null {
    return this.#store.get('awards');
  }

  get isFull(): boolean {
    return this.games.length >= PLAY_LIMITS.waitingGames;
  }

  get hasBoards(): boolean {
    return this.#store.has('boards');
  }

  get #ownGames(): WaitingGame[] {
    const { owner } = this.#store;
    return this.outbox.games.filter((game) => game.owner === owner);
  }

  /** The journey as it will be once the server has everything. Null until it has been fetched once. */
  view(): CampaignView | null {
    const { playing } = this;
    const journey = this.#afterFinishedGames();
    if (!journey || !playing) return journey;
    const open = { level: playing.setup.level, matchId: playing.id, used: gameOf(playing).used };
    return { ...forecast(journey, open).journey, open };
  }

  /**
   * A guest's unsent games pass to the account that they sign in to. An account's games are kept
   * until it signs in again.
   */
  switchPlayer(player: Player | null): void {
    const store = this.#store;
    const last = this.player;
    if (JSON.stringify(player) === JSON.stringify(last)) return;
    if (player?.id !== last?.id) {
      store.set('journey', !last && player?.guest ? newJourney() : null);
      store.set('awards', null);
    }

    if (store.owner === GUEST && player?.guest === false) {
      this.#passGuestGamesTo(player);
    } else store.set('player', player);
    this.onChange();
  }

  /** The store files games under their owner, so they are read before the switch and written after. */
  #passGuestGamesTo(account: Player): void {
    const store = this.#store;
    const games = this.#ownGames;
    const playing = store.get('playing');
    const expedition = store.get('expedition');
    store.set('playing', null);
    store.set('expedition', null);
    store.set('player', account);
    for (const game of games) this.outbox.put({ ...game, owner: account.id });
    if (playing) store.set('playing', playing);
    if (expedition && !store.has('expedition')) store.set('expedition', expedition);
  }

  /** Deletes this player's unsent games, and any game in play. */
  discardAll(): void {
    for (const { id } of this.#ownGames) this.outbox.remove(id);
    this.#store.set('playing', null);
    this.#store.set('expedition', null);
    this.onChange();
  }

  /** Forgets the games that the server has refused for good. */
  discardLost(): void {
    for (const { id } of this.games.filter(isLost)) this.outbox.remove(id);
    this.onChange();
  }

  saveAwards(awards: Award[]): void {
    this.#store.set('awards', awards);
  }

  async fetchBoards(): Promise<void> {
    this.#store.set('boards', (await this.api('GET /api/campaign/boards')).boards);
    this.onChange();
  }

  async fetchJourney(): Promise<void> {
    const playerId = this.player?.id;
    const unsent = this.games;
    const journey = await this.api('GET /api/campaign');
    if (this.player?.id !== playerId) return;
    // A game that was sent meanwhile may be missing from this answer.
    if (unsent.some(({ id }) => !this.outbox.findGame(id))) return this.fetchJourney();

    const openIds = openRunsOf(journey).map(({ matchId }) => matchId);
    const snapshotId = openIds.find((id) => id === this.#store.get('playing')?.id);
    if (!snapshotId) this.#store.set('playing', null);
    this.#saveJourney(journey, snapshotId ?? openIds.find((id) => this.outbox.findGame(id)));
    this.onChange();
  }

  /** Starts a level on a board that was dealt ahead, giving up any level in play. Returns its id. */
  begin(level: number, relaxed: boolean): string {
    const boards = (this.#store.get('boards') ?? []).filter((board) => board.level === level);
    const { [level]: turn = 0, ...others } = this.#store.get('turns') ?? {};
    const dealt = boards[turn % boards.length];
    if (!dealt) throw new Refusal('unavailable');

    this.giveUp();
    this.#store.set('turns', { ...others, [level]: turn + 1 });
    const game = this.#newGame({
      id: newMatchId(),
      setup: { mode: 'campaign', level },
      rules: levelRules(dealt, relaxed),
      board: parseBoard(dealt.board),
      log: '',
    });
    this.outbox.put({ ...game, boardId: dealt.id });
    this.onChange();
    return game.id;
  }

  giveUp(): void {
    const { playing } = this;
    if (!playing) return;
    // It may be cleared already, if the player left the page before its result came.
    const { pairsLeft, at } = gameOf(playing);
    const ended = pairsLeft > 0 ? { ...playing, log: `${playing.log}${at} resign\n` } : playing;
    const game = gameOf(ended);
    this.settle(ended, game, outcomeOf(game, at));
  }

  /** Keeps the latest state of a level that the server runs. */
  saveSnapshot(level: SavedLevel): void {
    if (this.outbox.findGame(level.id)) return;
    const journey = this.#store.get('playing')?.id !== level.id && this.#store.get('journey');
    if (journey) this.#saveJourney(journey, level.id);
    this.#store.set('playing', level);
  }

  /**
   * Call when the server has settled the level. The result is added to the saved journey now, since
   * the connection may drop before the next fetch.
   */
  closeSnapshot(id: string, game: Game, outcome: Outcome): void {
    const snapshot = this.#store.get('playing');
    if (snapshot?.id !== id) return;
    this.#store.set('playing', null);
    this.#addToJourney(playedOf(snapshot.setup.level, game, outcome));
    this.onChange();
  }

  /** Undoes a takeover: the level's moves wait for the server like any others. */
  handBack(id: string): void {
    const game = this.outbox.findGame(id);
    const level = game && savedLevelOf(game);
    if (!game || !level) return;
    this.#store.set('playing', level);
    this.outbox.put({ id, seq: 0, log: game.log, queuedAt: game.queuedAt });
    this.onChange();
  }

  /** Whether the device has taken this match over, or began it. */
  isOnDevice(id: string): boolean {
    return this.outbox.findGame(id)?.inPlay !== undefined;
  }

  read(id: string): SavedLevel | null {
    const game = this.outbox.findGame(id);
    if (game) return game.owner === this.#store.owner ? savedLevelOf(game) : null;
    const snapshot = this.#store.get('playing');
    return snapshot?.id === id ? snapshot : null;
  }

  write({ id, log }: SavedMatch, { used }: Game): void {
    const game = this.#takeOver(id);
    if (game) this.outbox.put({ ...game, log, used });
  }

  settle({ id, log }: SavedMatch, game: Game, outcome: Outcome): Reward {
    const waiting = this.#takeOver(id);
    if (!waiting) return {};
    const played = playedOf(waiting.level, game, outcome);
    const { reward } = forecast(this.#afterFinishedGames() ?? newJourney(), played);

    const changesNothing =
      waiting.boardId && outcome.outcome === 'resigned' && !Object.values(game.used).some(Boolean);
    if (changesNothing) this.outbox.remove(id);
    else this.outbox.put({ ...waiting, ...played, log, inPlay: undefined });
    this.onChange();
    // A level that the server dealt may still rank, depending on when the server gets it.
    return {
      ...reward,
      unranked: waiting.relaxed ? 'relaxed' : waiting.boardId ? 'late' : undefined,
    };
  }

  /** The match's entry in the outbox. A snapshot becomes one with the first move made offline. */
  #takeOver(id: string): WaitingGame | undefined {
    const snapshot = this.#store.get('playing');
    if (snapshot?.id === id) {
      this.outbox.put(this.#newGame(snapshot));
      this.#store.set('playing', null);
    }
    return this.outbox.findGame(id);
  }

  #newGame({ id, setup, rules, board, log, startedAt }: SavedLevel): WaitingGame {
    // Games must be sent in the order played, even if the device's clock is set back.
    const queuedAt = Math.max(Date.now(), (this.outbox.games.at(-1)?.queuedAt ?? 0) + 1);
    const { owner } = this.#store;
    return {
      id,
      seq: 0,
      log,
      queuedAt,
      owner,
      level: setup.level,
      relaxed: rules.relaxed,
      used: EMPTY_BAG,
      inPlay: { rules, board, startedAt },
    };
  }

  #takeAnswer({ id }: WaitingGame, refusal?: ErrorCode): void {
    const game = this.outbox.findGame(id);
    // Another tab may have had the answer first.
    if (!game || (refusal && game.refusal === refusal)) return;
    if (refusal) this.outbox.put({ ...game, refusal });
    else {
      // Other tabs see each write. If the game left the outbox before it was in the saved journey,
      // they would see the next level locked for a moment.
      this.#addToJourney(game);
      this.outbox.remove(id);
    }
    this.onChange();
    this.onAnswer({ ...game, refusal });
  }

  /**
   * The server has taken an open run's used props out of the bag. If the device has that run too,
   * they are put back, since `view` takes them out again by its own log.
   */
  #saveJourney(journey: CampaignView, onDeviceId?: string): void {
    const runs = openRunsOf(journey);
    const own = runs.find(({ matchId }) => matchId === onDeviceId);
    if (!own) return this.#store.set('journey', journey);
    const bag = bagOf((prop) => journey.bag[prop] + own.used[prop]);
    const alsoOpen = runs.length > 1 ? runs.filter((run) => run !== own) : undefined;
    this.#store.set('journey', { ...journey, open: null, alsoOpen, bag });
  }

  /** Adds a game that the server now has to the saved journey. */
  #addToJourney(played: LevelPlayed): void {
    const journey = this.#store.get('journey');
    if (journey) this.#store.set('journey', forecast(journey, played).journey);
  }

  #afterFinishedGames(): CampaignView | null {
    const known = this.player ? this.#store.get('journey') : newJourney();
    const counted = this.games.filter((game) => !isLost(game));
    return known && counted.reduce((journey, game) => forecast(journey, game).journey, known);
  }
}

function savedLevelOf({ id, level, log, inPlay }: WaitingGame): SavedLevel | null {
  return inPlay ? { id, setup: { mode: 'campaign', level }, log, ...inPlay } : null;
}

function playedOf(number: number, game: Game, outcome: Outcome): LevelPlayed {
  const level = findLevel(number);
  return { level: number, used: game.used, ...(level && levelResultOf(level, game, outcome)) };
}

/** Predicts the journey and the reward after a game. A game of a locked level changes nothing. */
function forecast(
  journey: CampaignView,
  played: LevelPlayed,
): { journey: CampaignView; reward: Reward } {
  const level = findLevel(played.level);
  const before = journey.levels.find(({ number }) => number === played.level);
  if (!level || !before?.unlocked) return { journey, reward: {} };

  const welcome = before.started ? EMPTY_BAG : welcomeGift(level, journey.bag);
  const left = bagOf((prop) => Math.max(0, journey.bag[prop] + welcome[prop] - played.used[prop]));
  const { progress, reward } = finishLevel(level, before, left, played, {
    hasTreasure: journey.treasure,
  });
  const bag = bagOf((prop) => left[prop] + (reward.props?.[prop] ?? 0));

  const started = new Map<number, LevelProgress>(
    journey.levels.filter((one) => one.started).map((one) => [one.number, one]),
  );
  return {
    journey: { ...journey, ...journeyOf(started.set(level.number, progress)), bag },
    reward,
  };
}
