import { yields, type GameInProgress } from '@raiders/protocol';
import type { Api } from './api.ts';

/** The games that the player would resign by starting a match of this mode. */
export async function gamesAtStake(api: Api, mode: string): Promise<GameInProgress[]> {
  return (await api('GET /api/me/games')).games.filter((game) => yields(game, mode));
}
