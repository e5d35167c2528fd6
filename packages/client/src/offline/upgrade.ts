// Brings what release 2 stored on a device into today's form. On anything newer it changes nothing.
import { NO_PROGRESS } from '@raiders/engine';
import { type CampaignView, type Unsent } from '@raiders/protocol';
import { type Outbox, type WaitingGame } from '../outbox.ts';
import { readJson, writeJson, type DeviceStorage } from '../storage.ts';
import { PREFIX, type SavedLevel } from './store.ts';

type OldGame = Omit<WaitingGame, 'seq' | 'queuedAt' | 'owner'>;

/** With `own`, the device was running it. */
type OldPlaying = SavedLevel & Pick<WaitingGame, 'boardId' | 'used'> & { own?: boolean };

export function upgradeStorage(storage: DeviceStorage, outbox: Outbox): void {
  // The moves of all matches were one list, which was encoded twice.
  const moves: [string, Unsent][] = JSON.parse(readJson<string>(storage, 'unsent') || '[]');
  for (const [id, unsent] of moves) outbox.putMoves(id, unsent);
  storage.set('unsent', null);

  // Sorted, so that an owner's finished games are queued before the one in play.
  let queuedAt = Date.now();
  for (const key of storage.keys().sort()) {
    const [, kind, owner = ''] = /^offline\.(games|playing)\.(.+)$/.exec(key) ?? [];
    const games =
      kind === 'games' ? finishedGames(storage, key) : kind ? gameInPlay(storage, key) : [];
    for (const game of games) outbox.put({ ...game, owner, seq: 0, queuedAt: ++queuedAt });
    if (games.length > 0) storage.set(key, null);
  }

  const journey = readJson<CampaignView>(storage, `${PREFIX}journey`);
  if (journey?.levels.some((level) => !('editionTimes' in level))) {
    const levels = journey.levels.map((level) => ({
      ...NO_PROGRESS,
      ...level,
      editionTimes: level.bestTimeMs === null ? {} : { 1: level.bestTimeMs },
    }));
    writeJson(storage, `${PREFIX}journey`, { ...journey, levels });
  }
}

function finishedGames(storage: DeviceStorage, key: string): OldGame[] {
  const games = readJson<OldGame[]>(storage, key) ?? [];
  return games.map((game) => ({
    ...game,
    timedOut: !game.clear && !game.log.endsWith('resign\n'),
  }));
}

function gameInPlay(storage: DeviceStorage, key: string): OldGame[] {
  const playing = readJson<OldPlaying>(storage, key);
  if (!playing?.own) return [];
  const { id, setup, rules, board, log, boardId, used } = playing;
  return [
    {
      id,
      log,
      boardId,
      used,
      level: setup.level,
      relaxed: rules.relaxed,
      inPlay: { rules, board },
    },
  ];
}
