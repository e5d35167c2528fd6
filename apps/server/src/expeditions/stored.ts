import type { Expedition } from '@raiders/engine';
import { ExpeditionView } from '@raiders/protocol';
import type { Expedition as Row } from '../generated/client.ts';

export const viewOf = (row: Row): ExpeditionView =>
  ExpeditionView.parse({ ...row, open: row.matchId });

/** The columns that the engine's functions change. */
export const columnsOf = ({ depth, score, bankMs, charms, offer, over }: Expedition) => ({
  depth,
  score,
  bankMs,
  charms: [...charms],
  offer: [...offer],
  over,
});
