import type { PlayableMatch, MatchState } from '@raiders/client';
import type { Bag, Game, Place } from '@raiders/engine';
import type { MatchView } from '@raiders/protocol';
import type { Snippet } from 'svelte';

/** What a mode tells `Play.svelte`. */
export interface PlayProps {
  /** Another id starts afresh: clock, selection and combo. */
  matchId: string;
  /** For a match that the device may run in the server's place. */
  follow?: (id: string, onChange: (state: MatchState) => void) => PlayableMatch;
  title: string;
  /** Gives the backdrop and the board's colours. */
  place: Place;
  /** The campaign's bag as the run began. The props that it uses are counted off it here. */
  bag?: Bag;
  /** The server takes a late log for this game, so a clear stands before it has heard of it. */
  playsOffline?: boolean;
  /** Teaches the link rule by pointing at pairs. */
  coach?: boolean;
  /** The ids of the players who are disconnected. */
  away?: readonly string[];
  /** Offered while paused, to a spectator, and once the player's own run is over. */
  onleave: () => unknown;
  /** What else resigning costs. */
  stake?: string;
  /** More buttons for the pause menu. */
  pauseMenu?: Snippet<[view: MatchView]>;
  /** Called once, as soon as the match is settled, even if it was so when opened. */
  onsettled?: (view: MatchView) => void;
  /** Sits after the prop buttons, with room for one round button: emotes, say. */
  hud?: Snippet<[view: MatchView]>;
  /** Sits there too, and follows the player's own game. */
  gauge?: Snippet<[game: Game, now: number]>;
  /** Follows the time bar. */
  clockNote?: Snippet<[game: Game]>;
  /** Rendered once the match is settled and the last link has faded: usually a `Dialog`. */
  result?: Snippet<[view: MatchView]>;
}
