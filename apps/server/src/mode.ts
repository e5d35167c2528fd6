import type { AwardSource } from './awards/goals.ts';
import type { Context } from './context.ts';
import type { Previews } from './http/previews.ts';
import type { Route } from './http/routes.ts';
import type { Leaderboards } from './leaderboards/bests.ts';
import type { PlayerDataHooks } from './lifecycle/lifecycle.ts';
import type { AnySetup, MatchPolicy } from './matches/match.ts';
import type { Matches } from './matches/matches.ts';
import type { NewsSource } from './news/view.ts';
import type { ProfileSource } from './profiles/routes.ts';

/**
 * A way to play: everything that the rest of the server needs from it. Each interface is defined in
 * the folder that uses it.
 */
export interface Mode<S extends AnySetup = AnySetup>
  extends MatchPolicy<S>, PlayerDataHooks, ProfileSource, NewsSource, AwardSource {
  readonly leaderboards?: Leaderboards;
  /** Adds its routes, topics and jobs to a node. */
  serve(services: Services): void;
  /** What chat apps show of links to its pages. */
  previews?(services: Services): Previews;
}

export interface Services {
  readonly context: Context;
  readonly route: Route;
  readonly matches: Matches;
}
