import type { Readable } from 'node:stream';
import type { PlayerSummary } from '@raiders/protocol';
import type { Tx } from '../db/transaction.ts';

/** Hooks that let other features react to sign-up, merging, renaming, export and deletion. */
export interface Lifecycle {
  signedUp(tx: Tx, playerId: string): Promise<void>;
  summary(playerId: string): Promise<PlayerSummary>;
  /** Moves most of a reserved guest's history in small steps, before the main transaction. */
  beforeMerge(guestId: string, heirId: string): Promise<void>;
  /** Does nothing unless `reserveGuest` has reserved the guest for this heir. */
  merge(tx: Tx, guestId: string, heirId: string): Promise<void>;
  /** Their name or avatar has changed. */
  renamed(tx: Tx, playerId: string): Promise<void>;
  /** As JSON. */
  export(playerId: string): Readable;
  beforeDelete(playerId: string): Promise<void>;
  delete(tx: Tx, playerId: string): Promise<void>;
}
