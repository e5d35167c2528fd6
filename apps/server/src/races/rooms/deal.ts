import {
  battleFor,
  deal,
  EMPTY_BAG,
  headStartOf,
  mapLayout,
  RACE_PROPS,
  raceLayout,
  rulesFor,
} from '@raiders/engine';
import type { NewMatch, Seat } from '../../matches/store.ts';
import { secureRandom } from '../../ops/random.ts';
import type { Room } from './room.ts';
import { headStartsOf } from './series.ts';
import { lineUp } from './teams.ts';

/** The room's next race, as its settings describe it. */
export function dealRace(room: Room): Pick<NewMatch, 'rules' | 'board' | 'seats'> {
  const { mode, map, size, shift } = room.settings;
  const entrants = lineUp(room);
  const props = room.settings.props ? RACE_PROPS : EMPTY_BAG;
  const plain =
    map === 'rectangle' ? raceLayout(size, shift, secureRandom) : mapLayout(map, secureRandom);
  const { rules, layout } =
    mode === 'battle'
      ? battleFor(plain, props)
      : { rules: rulesFor(plain, { props }), layout: plain };
  const { board, solution } = deal(layout, secureRandom);
  const shares = headStartsOf(room);
  const seats = entrants.map(({ id, pace, team }, seat): Seat => {
    const options = {
      team: team ?? undefined,
      headStart: headStartOf(solution, shares[seat] ?? 0),
    };
    return pace ? { kind: 'bot', pace, ...options } : { kind: 'player', playerId: id, ...options };
  });
  return { rules, board, seats };
}
