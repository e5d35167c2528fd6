// Sends the games that wait on a device to the server.
import { levelIndex, parseLog, type Player } from '@raiders/engine';
import { Refusal, type ErrorCode } from '@raiders/protocol';
import type { Api } from '../api.ts';
import { isLost, type WaitingGame } from './pages.ts';

/** Refusals that the next game would get too. */
const STOPS: readonly ErrorCode[] = ['unavailable', 'busy', 'too-fast', 'no-session'];
/** Refusals that this game may not get next time. */
const PASSES: readonly ErrorCode[] = ['internal', 'early'];

/** Read afresh for each game, since play goes on meanwhile, in other tabs too. */
interface Waiting {
  readonly player: Player | null;
  readonly games: readonly WaitingGame[];
}

/** Oldest first. False if the server could not be reached. */
export async function handIn(
  api: Api,
  waiting: Waiting,
  onAnswer: (game: WaitingGame, refusal?: ErrorCode) => void,
): Promise<boolean> {
  const owner = waiting.player?.id;
  // A game of a locked level waits for a clear, which may be further down the list.
  let lockedFrom = Infinity;
  const later = new Set<string>();
  const isDue = (game: WaitingGame) =>
    !isLost(game) && !later.has(game.id) && (!game.refusal || levelIndex(game.level) < lockedFrom);

  for (let game; (game = waiting.games.find(isDue));) {
    const error = await send(api, game).catch((cause: unknown) => cause);
    if (waiting.player?.id !== owner) return true;
    if (!error) {
      onAnswer(game);
      if (game.clear) lockedFrom = Infinity;
    } else if (!(error instanceof Refusal) || STOPS.includes(error.code)) return false;
    else if (PASSES.includes(error.code)) later.add(game.id);
    else {
      onAnswer(game, error.code);
      if (error.code === 'level-locked') lockedFrom = Math.min(lockedFrom, levelIndex(game.level));
    }
  }
  return true;
}

async function send(api: Api, { id, boardId, relaxed, log, clear }: WaitingGame): Promise<void> {
  const params = { id };
  const entries = parseLog(log).map(({ command, at }) => ({ command, at }));
  if (boardId) {
    await api('PUT /api/campaign/games/:id', { params, body: { boardId, relaxed, entries } });
    return;
  }
  const body = { seq: 0, entries, late: clear !== undefined };
  await api('POST /api/matches/:id/log', { params, body }).catch((error: Refusal) => {
    // The server has ended a lost game in its own way.
    if (clear || [...STOPS, ...PASSES].includes(error.code)) throw error;
  });
}
