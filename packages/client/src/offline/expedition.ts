import {
  afterBoard,
  beginExpedition,
  dealNextBoard,
  leaveCamp,
  type Charm,
  type Game,
  type Random,
} from '@raiders/engine';
import { Refusal, type ExpeditionView, type Reward } from '@raiders/protocol';
import type { DeviceStorage } from '../storage.ts';
import { gameOf, newMatchId, type MatchStore, type SavedMatch } from './device-match.ts';
import { OfflineStore, type SavedExpedition } from './store.ts';

/**
 * A relaxed expedition that the device deals. It is never sent to the server, so it earns nothing.
 */
export class DeviceExpedition implements MatchStore {
  readonly #store: OfflineStore;

  constructor(
    storage: DeviceStorage,
    private readonly random: Random = Math.random,
  ) {
    this.#store = new OfflineStore(storage);
  }

  /** The one under way, or else the one that ended last. */
  get view(): ExpeditionView | null {
    const saved = this.#store.get('expedition');
    return saved ? viewOf(saved) : null;
  }

  /** Resumes its board, or else deals the next, or else begins another expedition. */
  goOn(charm?: Charm): ExpeditionView {
    const last = this.#store.get('expedition');
    if (last?.match) return viewOf(last);
    const { id, state } =
      last && !last.state.over ? last : { id: newMatchId(), state: beginExpedition(true) };
    const next = leaveCamp(state, charm);
    if (!next) throw new Refusal('not-on-offer');
    const match: SavedMatch = {
      id: newMatchId(),
      setup: { mode: 'expedition', expedition: id, board: next.depth + 1 },
      ...dealNextBoard(next, this.random),
      log: '',
    };
    const saved = { id, state: next, match };
    this.#store.set('expedition', saved);
    return viewOf(saved);
  }

  end(): void {
    const match = this.#store.get('expedition')?.match;
    if (match) this.settle(match, gameOf(match));
    this.#change(({ state }) => ({ state: { ...state, over: true, offer: [] } }));
  }

  read(id: string): SavedMatch | null {
    const match = this.#store.get('expedition')?.match;
    return match?.id === id ? match : null;
  }

  write(match: SavedMatch): void {
    this.#change(() => ({ match }));
  }

  settle(_: SavedMatch, game: Game): Reward {
    this.#change(({ state }) => ({ state: afterBoard(state, game, this.random), match: null }));
    return { unranked: 'relaxed' };
  }

  #change(change: (saved: SavedExpedition) => Partial<SavedExpedition>): void {
    const saved = this.#store.get('expedition');
    if (saved) this.#store.set('expedition', { ...saved, ...change(saved) });
  }
}

function viewOf({ id, state, match }: SavedExpedition): ExpeditionView {
  return { ...state, id, open: match?.id ?? null, unranked: 'relaxed' };
}
