export { createApi } from './api.ts';
export { BattleClient, frontsOf } from './battle.ts';
export { Connection, type ConnectionState } from './connection.ts';
export { MatchClient, type MatchState } from './match.ts';
export { openRun, type Run } from './run.ts';
export { Outbox } from './outbox.ts';
export { gamesAtStake } from './stakes.ts';
