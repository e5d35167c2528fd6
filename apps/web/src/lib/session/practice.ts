/** Where this browser keeps a player's drills. A visitor who has never played has no id. */
export const practiceKey = (playerId = ''): string => `practice:${playerId}`;
