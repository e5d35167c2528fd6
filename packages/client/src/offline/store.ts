// What a device keeps for play without a connection, besides the outbox. Later releases read it, so
// fields may be added, and never changed.
import type { Expedition, Player } from '@raiders/engine';
import { type Award, type BoardAhead, type CampaignView, type SetupOf } from '@raiders/protocol';
import { readJson, writeJson, type DeviceStorage } from '../storage.ts';
import type { SavedMatch } from './device-match.ts';

export interface SavedExpedition {
  readonly id: string;
  readonly state: Expedition;
  /** The board in play. */
  readonly match: SavedMatch | null;
}

export interface SavedLevel extends SavedMatch {
  readonly setup: SetupOf<'campaign'>;
  /** When the server started it, by this device's clock. */
  readonly startedAt?: number;
}

interface Contents {
  /** Who was here last. Missing for a visitor. */
  player: Player;
  /** As the server last sent it, with the props used in the level in play still in the bag. */
  journey: CampaignView;
  awards: Award[];
  boards: BoardAhead[];
  /** How many games each level has had here, so that a retry gets the next board. */
  turns: Record<number, number>;
  /** A snapshot of the level that the server is running, in case the connection is lost. */
  playing: SavedLevel;
  expedition: SavedExpedition;
}

export const PREFIX = 'offline.';

/** All guests of one browser count as one owner, whose games go to the account that they sign in to. */
export const GUEST = 'guest';

export class OfflineStore {
  constructor(private readonly storage: DeviceStorage) {}

  /** Whose games are shown and sent. */
  get owner(): string {
    const player = this.get('player');
    return player?.guest === false ? player.id : GUEST;
  }

  has(name: keyof Contents): boolean {
    return this.storage.get(this.#keyOf(name)) !== null;
  }

  get<Name extends keyof Contents>(name: Name): Contents[Name] | null {
    return readJson(this.storage, this.#keyOf(name));
  }

  set<Name extends keyof Contents>(name: Name, value: Contents[Name] | null): void {
    writeJson(this.storage, this.#keyOf(name), value);
  }

  /** Games in play are filed under their owner, and so outlast a sign-out. */
  #keyOf(name: keyof Contents): string {
    return PREFIX + (name === 'playing' || name === 'expedition' ? `${name}.${this.owner}` : name);
  }
}
