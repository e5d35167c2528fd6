import type { AwardSource } from './awards/goals.ts';
import type { Context } from './context.ts';
import type { ChallengeSource } from './friends/view.ts';
import type { Route } from './http/routes.ts';
import type { Boards } from './leaderboards/bests.ts';
import type { Holdings } from './lifecycle/lifecycle.ts';
import type { AnySetup, MatchPolicy } from './matches/match.ts';
import type { Matches } from './matches/matches.ts';
import type { ProfileSource } from './profiles/routes.ts';

/** A way to play: all that the rest of the server knows of it. Each part is defined where it is read. */
export interface Mode<S extends AnySetup = AnySetup>
  extends MatchPolicy<S>, Holdings, ProfileSource, ChallengeSource, AwardSource {
  readonly boards?: Boards;
  /** Adds its routes, topics and jobs to a node. */
  serve(services: Services): void;
}

export interface Services {
  readonly context: Context;
  readonly route: Route;
  readonly matches: Matches;
}
