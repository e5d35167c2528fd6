// What a logbook stores. Later releases read it, so fields may be added and never changed.
import type { Expedition, Player } from '@raiders/engine';
import type { Award, BoardAhead, CampaignView, ErrorCode, SetupOf } from '@raiders/protocol';
import type { KeptMatch } from './device-match.ts';
import type { Played } from './forecast.ts';

/** Text that outlasts the page, and that other tabs may change. */
export type Shelf = (key: string) => { value: string };

/** The level in play. */
export interface Playing extends KeptMatch, Pick<Played, 'used'> {
  readonly setup: SetupOf<'campaign'>;
  readonly links: number;
  /** Missing if the server started the match. */
  readonly boardId?: string;
  /** The device runs it. Otherwise this is a copy, in case the connection is lost. */
  readonly own: boolean;
}

export interface WaitingGame extends Played, Pick<Playing, 'id' | 'boardId' | 'log'> {
  readonly relaxed: boolean;
  /** Why the server would not take it. With `level-locked` it is offered again. */
  readonly refusal?: ErrorCode;
}

export const isLost = ({ refusal }: WaitingGame): boolean =>
  refusal !== undefined && refusal !== 'level-locked';

export interface KeptExpedition {
  readonly id: string;
  readonly state: Expedition;
  /** The board in play. */
  readonly match: KeptMatch | null;
}

interface Contents {
  /** Who was here last; null for a visitor. */
  player: Player | null;
  /** The server's last word. The bag has not yet paid for the level in play. */
  journey: CampaignView | null;
  awards: Award[] | null;
  boards: BoardAhead[];
  /** How many games each level has had here. */
  turns: Record<number, number>;
  playing: Playing | null;
  games: WaitingGame[];
  expedition: KeptExpedition | null;
}

/** A guest is whoever uses this browser, and their games go to the account that they sign in to. */
const GUEST = 'guest';

export class Pages {
  constructor(private readonly shelf: Shelf) {}

  has(key: keyof Contents): boolean {
    return this.#page(key).value !== '';
  }

  get<Key extends keyof Contents>(key: Key): Contents[Key] | undefined {
    try {
      return JSON.parse(this.#page(key).value);
    } catch {
      return undefined;
    }
  }

  set<Key extends keyof Contents>(key: Key, value: Contents[Key]): void {
    const isEmpty = value === null || (Array.isArray(value) && value.length === 0);
    this.#page(key).value = isEmpty ? '' : JSON.stringify(value);
  }

  /** Games that the server lacks are filed under their player. */
  #page(key: keyof Contents) {
    if (!['games', 'playing', 'expedition'].includes(key)) return this.shelf(key);
    const player = this.get('player');
    return this.shelf(`${key}.${player?.guest === false ? player.id : GUEST}`);
  }
}
