import type { AwardSource } from './awards/goals.ts';
import type { Context } from './context.ts';
import type { ChallengeSource } from './friends/view.ts';
import type { Route } from './http/routes.ts';
import type { Leaderboards } from './leaderboards/bests.ts';
import type { PlayerDataHooks } from './lifecycle/lifecycle.ts';
import type { AnySetup, MatchPolicy } from './matches/match.ts';
import type { Matches } from './matches/matches.ts';
import type { ProfileSource } from './profiles/routes.ts';

/**
 * A way to play: everything that the rest of the server needs from it. Each interface is defined in
 * the folder that uses it.
 */
export interface Mode<S extends AnySetup = AnySetup>
  extends MatchPolicy<S>, PlayerDataHooks, ProfileSource, ChallengeSource, AwardSource {
  readonly leaderboards?: Leaderboards;
  /** Adds its routes, topics and jobs to a node. */
  serve(services: Services): void;
}

export interface Services {
  readonly context: Context;
  readonly route: Route;
  readonly matches: Matches;
}
