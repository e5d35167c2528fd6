export { createApi } from './api.ts';
export { Connection, type ConnectionState } from './connection.ts';
export { MatchClient, type MatchState } from './match.ts';
export type { Run } from './run.ts';
