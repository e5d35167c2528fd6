export { createApi } from './api.ts';
export { BattleClient } from './battle.ts';
export { Connection, type ConnectionState } from './connection.ts';
export { fetchFile } from './download.ts';
export {
  EMPTY_MATCH_STATE,
  MatchClient,
  seatProgressOf,
  type MatchState,
  type PlayableMatch,
} from './match.ts';
export { DeviceMatch, gameOf } from './offline/device-match.ts';
export { DeviceExpedition } from './offline/expedition.ts';
export { OfflineJourney } from './offline/journey.ts';
export { LevelMatch } from './offline/level-match.ts';
export { upgradeStorage } from './offline/upgrade.ts';
export { isLost, Outbox, type WaitingGame } from './outbox.ts';
export { openRun, type Run } from './run.ts';
export { gamesAtStake } from './stakes.ts';
export { readJson, writeJson, type DeviceStorage } from './storage.ts';
