import {
  afterBoard,
  beginExpedition,
  dealNextBoard,
  takeCharm,
  type Charm,
  type Game,
  type Random,
} from '@raiders/engine';
import { Refusal, type ExpeditionView, type Reward } from '@raiders/protocol';
import { gameOf, newMatchId, type Keeper, type KeptMatch } from './device-match.ts';
import { Pages, type KeptExpedition, type Shelf } from './pages.ts';

/** A relaxed expedition that the device deals. The server never hears of it, so it earns nothing. */
export class DeviceExpedition implements Keeper {
  readonly #pages: Pages;

  constructor(
    shelf: Shelf,
    private readonly random: Random = Math.random,
  ) {
    this.#pages = new Pages(shelf);
  }

  /** The one under way, or else the one that ended last. */
  get view(): ExpeditionView | null {
    const kept = this.#pages.get('expedition');
    return kept ? viewOf(kept) : null;
  }

  /** Resumes its board, or else deals the next, or else begins another expedition. */
  goOn(charm?: Charm): ExpeditionView {
    const last = this.#pages.get('expedition');
    if (last?.match) return viewOf(last);
    const { id, state } =
      last && !last.state.over ? last : { id: newMatchId(), state: beginExpedition(true) };
    if (charm ? !state.offer.includes(charm) : state.offer.length > 0)
      throw new Refusal('not-on-offer');

    const next = charm ? takeCharm(state, charm) : state;
    const match: KeptMatch = {
      id: newMatchId(),
      setup: { mode: 'expedition', expedition: id, board: next.depth + 1 },
      ...dealNextBoard(next, this.random),
      log: '',
    };
    const kept = { id, state: next, match };
    this.#pages.set('expedition', kept);
    return viewOf(kept);
  }

  end(): void {
    const match = this.#pages.get('expedition')?.match;
    if (match) this.settle(gameOf(match));
    this.#change(({ state }) => ({ state: { ...state, over: true, offer: [] } }));
  }

  read(id: string): KeptMatch | undefined {
    const match = this.#pages.get('expedition')?.match;
    return match?.id === id ? match : undefined;
  }

  write(log: string): void {
    this.#change(({ match }) => ({ match: match && { ...match, log } }));
  }

  settle(game: Game): Reward {
    this.#change(({ state }) => ({ state: afterBoard(state, game, this.random), match: null }));
    return { unranked: 'relaxed' };
  }

  #change(change: (kept: KeptExpedition) => Partial<KeptExpedition>): void {
    const kept = this.#pages.get('expedition');
    if (kept) this.#pages.set('expedition', { ...kept, ...change(kept) });
  }
}

function viewOf({ id, state, match }: KeptExpedition): ExpeditionView {
  return { ...state, id, open: match?.id ?? null, unranked: 'relaxed' };
}
