import type en from '../en/teams.ts';

export default { sun: '烈日队', moon: '明月队', oasis: '绿洲队' } satisfies typeof en;
