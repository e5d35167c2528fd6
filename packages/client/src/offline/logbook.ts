// The journey as a device keeps it: what the server last said, and what was played since.
import {
  bagOf,
  EMPTY_BAG,
  findLevel,
  levelRules,
  parseBoard,
  starsOf,
  type Game,
  type Player,
} from '@raiders/engine';
import {
  LIMITS,
  Refusal,
  type Award,
  type CampaignView,
  type ErrorCode,
  type Reward,
} from '@raiders/protocol';
import type { Api } from '../api.ts';
import { gameOf, newMatchId, outcomeOf, type Keeper, type Outcome } from './device-match.ts';
import { forecast, newJourney, type Played } from './forecast.ts';
import { handIn } from './hand-in.ts';
import type { Outbox } from '../outbox.ts';
import { isLost, Pages, type Playing, type Shelf, type WaitingGame } from './pages.ts';

export class Logbook implements Keeper {
  readonly #pages: Pages;
  #flushing: Promise<boolean> | null = null;

  /** `onChange` is not told of single moves. `onAnswer` hears each new word on a game. */
  constructor(
    private readonly api: Api,
    shelf: Shelf,
    private readonly outbox: Outbox,
    private readonly onChange: () => void = () => {},
    private readonly onAnswer: (game: WaitingGame) => void = () => {},
  ) {
    this.#pages = new Pages(shelf);
  }

  get player(): Player | null {
    return this.#pages.get('player') ?? null;
  }

  get playing(): Playing | null {
    return this.#pages.get('playing') ?? null;
  }

  /** Those that the server lacks, oldest first. */
  get games(): WaitingGame[] {
    return this.#pages.get('games') ?? [];
  }

  get awards(): Award[] | null {
    return this.#pages.get('awards') ?? null;
  }

  get isFull(): boolean {
    return this.games.length >= LIMITS.waitingGames;
  }

  get hasBoards(): boolean {
    return this.#pages.has('boards');
  }

  /** As it will be once the server has everything. Null until it has told of this player's. */
  journey(): CampaignView | null {
    const { playing } = this;
    const journey = this.#beforePlaying();
    if (!journey || !playing) return journey;
    const { id: matchId, setup, used } = playing;
    const open = { level: setup.level, matchId, used };
    return { ...forecast(journey, open).journey, open };
  }

  /** What belongs to an account is put away until it signs in again. */
  belongTo(player: Player | null): void {
    const last = this.player;
    if (JSON.stringify(player) === JSON.stringify(last)) return;
    const [games, playing] = [this.games, this.playing];
    const expedition = this.#pages.get('expedition');
    const takesOver = last?.guest !== false && player?.guest === false;
    if (takesOver) this.discard();
    if (player?.id !== last?.id) {
      this.#pages.set('journey', !last && player?.guest ? newJourney() : null);
      this.#pages.set('awards', null);
    }
    this.#pages.set('player', player);
    if (takesOver) {
      this.#pages.set('games', [...this.games, ...games]);
      // The account's own unfinished games come first.
      if (playing && !this.playing?.own) this.#pages.set('playing', playing);
      if (expedition && !this.#pages.has('expedition')) this.#pages.set('expedition', expedition);
    }
    this.onChange();
  }

  /** Forgets the games that the server lacks: all of them, or those that `which` picks. */
  discard(which?: (game: WaitingGame) => boolean): void {
    this.#pages.set('games', which ? this.games.filter((game) => !which(game)) : []);
    if (!which) for (const key of ['playing', 'expedition'] as const) this.#pages.set(key, null);
    this.onChange();
  }

  keepAwards(awards: Award[]): void {
    this.#pages.set('awards', awards);
  }

  async fetchBoards(): Promise<void> {
    this.#pages.set('boards', (await this.api('GET /api/campaign/boards')).boards);
    this.onChange();
  }

  async fetchJourney(): Promise<void> {
    const asked = this.player?.id;
    const waited = this.games;
    const journey = await this.api('GET /api/campaign');
    if (this.player?.id !== asked) return;
    const { playing, games } = this;
    // A game that went up meanwhile may be missing from this answer.
    if (waited.some(({ id }) => !games.some((game) => game.id === id))) return this.fetchJourney();
    const isOpen = (game: { id: string }) => game.id === journey.open?.matchId;
    if (playing && !playing.own && !isOpen(playing)) this.#pages.set('playing', null);
    this.#keepJourney(journey, [...games, playing ?? []].flat().some(isOpen));
    this.onChange();
  }

  /** Starts a level on a board that was dealt ahead, giving up any in play. Gives its id. */
  begin(level: number, relaxed: boolean, upright: boolean): string {
    const all = (this.#pages.get('boards') ?? []).filter((board) => board.level === level);
    const shaped = all.filter((board) => board.upright === upright);
    const boards = shaped.length > 0 ? shaped : all;
    const { [level]: turn = 0, ...others } = this.#pages.get('turns') ?? {};
    const dealt = boards[turn % boards.length];
    if (!dealt) throw new Refusal('unavailable');

    this.giveUp();
    const id = newMatchId();
    this.#pages.set('turns', { ...others, [level]: turn + 1 });
    this.#pages.set('playing', {
      ...{ id, boardId: dealt.id, own: true, log: '', links: 0, used: EMPTY_BAG },
      setup: { mode: 'campaign', level },
      rules: levelRules(dealt, relaxed),
      board: parseBoard(dealt.board),
    });
    this.onChange();
    return id;
  }

  giveUp(): void {
    const { playing } = this;
    if (!playing) return;
    const game = gameOf(playing);
    // Leaving a page can cut short the wait for a result.
    if (game.pairsLeft > 0) this.write(`${playing.log}${game.at} resign\n`, game);
    this.settle(game, outcomeOf(game, game.pairsLeft > 0 ? 'resigned' : 'cleared'));
  }

  /** Keeps up with a match that the server runs. */
  copy(playing: Omit<Playing, 'own'>): void {
    const last = this.playing;
    if (last?.own) return;
    if (last?.id !== playing.id) {
      if (this.games.some(({ id }) => id === playing.id)) return;
      const journey = this.#pages.get('journey');
      if (journey?.open?.matchId === playing.id) this.#keepJourney(journey, true);
    }
    this.#pages.set('playing', { ...playing, own: false });
  }

  /** The server has settled that match. Its word on the journey may never arrive. */
  closeCopy(id: string, game: Game, outcome: Outcome): void {
    const { playing } = this;
    if (playing?.id !== id || playing.own) return;
    this.#pages.set('playing', null);
    this.#count(playedOf(playing, game, outcome));
    this.onChange();
  }

  read(id: string): Playing | undefined {
    const { playing } = this;
    return playing?.id === id ? playing : undefined;
  }

  write(log: string, { links, used }: Game): void {
    const { playing } = this;
    if (!playing) return;
    this.#pages.set('playing', { ...playing, log, links, used, own: true });
    if (!playing.own) this.outbox.forget(playing.id);
  }

  settle(game: Game, outcome: Outcome): Reward {
    const { playing } = this;
    if (!playing) return {};
    const { id, boardId, log, rules } = playing;
    const played = playedOf(playing, game, outcome);
    const { reward } = forecast(this.#beforePlaying() ?? newJourney(), played);
    const isNothing =
      boardId && outcome.outcome === 'resigned' && !Object.values(game.used).some(Boolean);
    if (!isNothing)
      this.#pages.set('games', [
        ...this.games,
        { ...played, id, boardId, log, relaxed: rules.relaxed },
      ]);
    this.#pages.set('playing', null);
    this.outbox.forget(id);
    this.onChange();
    return { ...reward, offBoards: 'late', unranked: rules.relaxed ? 'relaxed' : undefined };
  }

  /** Hands in what waits, oldest first. False if the server could not be reached. */
  flush(): Promise<boolean> {
    return (this.#flushing ??= handIn(this.api, this, (game, refusal) =>
      this.#answer(game, refusal),
    ).finally(() => (this.#flushing = null)));
  }

  #answer({ id }: WaitingGame, refusal?: ErrorCode): void {
    const { games } = this;
    const game = games.find((one) => one.id === id);
    // Another tab may have heard first.
    if (!game || (refusal && game.refusal === refusal)) return;
    const answered = { ...game, refusal };
    // Other tabs see each write apart. With the clear in neither place, their level would lock.
    if (!refusal) this.#count(game);
    this.#pages.set(
      'games',
      games.flatMap((one) => (one !== game ? one : refusal ? answered : [])),
    );
    this.onChange();
    this.onAnswer(answered);
  }

  /** If the device has the open run too, its props are counted from there. */
  #keepJourney(journey: CampaignView, hasOpenRun: boolean): void {
    const { open, bag } = journey;
    if (!open || !hasOpenRun) return this.#pages.set('journey', journey);
    const unpaid = bagOf((prop) => bag[prop] + open.used[prop]);
    this.#pages.set('journey', { ...journey, open: null, bag: unpaid });
  }

  /** The server has this game now. */
  #count(played: Played): void {
    const journey = this.#pages.get('journey');
    if (journey) this.#pages.set('journey', forecast(journey, played).journey);
  }

  #beforePlaying(): CampaignView | null {
    const known = this.player ? this.#pages.get('journey') : newJourney();
    if (!known) return null;
    const counted = this.games.filter((game) => !isLost(game));
    return counted.reduce((journey, game) => forecast(journey, game).journey, known);
  }
}

function playedOf({ setup }: Playing, game: Game, { outcome, score, timeMs }: Outcome): Played {
  const level = findLevel(setup.level);
  const stars = level && outcome === 'cleared' ? starsOf(level, game) : 0;
  const clear = stars > 0 ? { stars, score: score.total, timeMs } : undefined;
  return { level: setup.level, used: game.used, clear };
}
