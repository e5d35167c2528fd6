import type { PlayableMatch, MatchState } from '@raiders/client';
import type { Bag, Game, Place } from '@raiders/engine';
import type { MatchView } from '@raiders/protocol';
import type { Snippet } from 'svelte';

/** The props of `Play.svelte`, by which a mode sets up the play screen. */
export interface PlayProps {
  /** Another id starts afresh: clock, selection and combo. */
  matchId: string;
  /** Opens the match, where that may be on the device rather than on the server. */
  follow?: (id: string, onChange: (state: MatchState) => void) => PlayableMatch;
  title: string;
  /** Gives the backdrop and the board's colours. */
  place: Place;
  /** The campaign's bag as the run began. The props that it uses are counted off it here. */
  bag?: Bag;
  /** The server accepts this game's moves late, so a win can be shown before it is confirmed. */
  playsOffline?: boolean;
  /** Teaches the link rule by pointing at pairs. */
  coach?: boolean;
  /** The ids of the players who are disconnected. */
  away?: readonly string[];
  /** Offered while paused, to a spectator, and once the player's own run is over. */
  onleave: () => unknown;
  /** Text for the dialogs that ask before resigning or leaving, about what else that costs. */
  stake?: string;
  /** More buttons for the pause menu. */
  pauseMenu?: Snippet<[view: MatchView]>;
  /** Called once, with the first view. */
  onview?: (view: MatchView) => void;
  /** Called once, as soon as the match is settled, even if it was so when opened. */
  onsettled?: (view: MatchView) => void;
  /** Sits after the prop buttons, with room for one round button: emotes, say. */
  hud?: Snippet<[view: MatchView]>;
  /** Also after the prop buttons, and updated with the player's own game. */
  gauge?: Snippet<[game: Game, now: number]>;
  /** Shown after the time bar. */
  clockNote?: Snippet<[game: Game, now: number]>;
  /** Rendered once the match is settled and the last link has faded: usually a `Dialog`. See `MatchState`. */
  result?: Snippet<[view: MatchView, missedClearAt?: number]>;
}
