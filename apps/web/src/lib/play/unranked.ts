import type { Reward } from '@raiders/protocol';

/** The key of the words that tell a player why their run is off the boards, if it is. */
export const whyUnranked = ({ held, unranked, offBoards }: Reward) =>
  held ? 'held' : (unranked ?? offBoards);
