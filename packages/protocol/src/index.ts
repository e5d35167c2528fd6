// The browser imports the schemas as types only, which keeps zod out of its bundle.
export * from './awards.ts';
export * from './constants.ts';
export * from './errors.ts';
export * from './expedition.ts';
export * from './http.ts';
export * from './journey-awards.ts';
export * from './limits.ts';
export * from './match.ts';
export * from './moderation.ts';
export * from './party.ts';
export * from './refusal.ts';
export * from './room.ts';
export * from './settings.ts';
export * from './social.ts';
export * from './socket.ts';
export * from './solo.ts';
export * from './typed.ts';
