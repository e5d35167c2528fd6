import type { Prop } from '@raiders/engine';
import type { Reward, RunResult, Setup } from '@raiders/protocol';
import type { Tx } from '../platform/database.ts';
import type { Sql } from '../platform/sql.ts';
import type { Match } from './match.ts';

export type Outcome = Omit<RunResult, 'reward'>;

/** What a way of playing adds to a match. Matches know the modes only through this. */
export interface Mode<S extends Setup = Setup> {
  /** Starting a match of this mode gives up the player's open matches of these modes. */
  readonly replaces: readonly Setup['mode'][];
  /** Ends what ends with the match. Like `reward`, it runs once, and takes the outcomes by seat. */
  close?(tx: Sql, match: Match<S>, outcomes: readonly Outcome[]): Promise<void>;
  /** Records what each seat has earned. */
  reward?(tx: Tx, match: Match<S>, outcomes: readonly Outcome[]): Promise<Reward[]>;
  /** Whether this match goes without `reward`. */
  earnsNothing?(setup: S): boolean;
  /** Whether somebody without a seat may see the gems. Anybody may, unless this is given. */
  mayWatch?(match: Match<S>, viewerId: string | null): Promise<boolean>;
  /** Takes a prop from the player's bag, or throws a refusal. For rules with `props: 'bag'`. */
  spend?(tx: Tx, playerId: string, prop: Prop): Promise<void>;
}

export type SetupOf<Name extends Setup['mode']> = Extract<Setup, { mode: Name }>;
export type Modes = { readonly [Name in Setup['mode']]: Mode<SetupOf<Name>> };

export const modeOf = (modes: Modes, match: Match): Mode => modes[match.setup.mode];
