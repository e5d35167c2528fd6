import { JOURNEY_GOALS } from '@raiders/protocol';
import { ME, reach, type Goals } from '../awards/goals.ts';

const byStars = Object.entries(JOURNEY_GOALS).map(([name, { goal, starsEach }]) => [
  name,
  starsEach
    ? reach(
        goal,
      )`SELECT count(*) FROM "Progress" WHERE "playerId" = ${ME} AND stars >= ${starsEach}`
    : reach(goal)`SELECT sum(stars) FROM "Progress" WHERE "playerId" = ${ME}`,
]);

export const awards: Goals = {
  ...Object.fromEntries(byStars),
  unhurried: reach(5)`SELECT count(*) FROM played WHERE mode = 'campaign' AND relaxed AND cleared`,
};
