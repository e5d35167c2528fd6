import board from './board.ts';
import campaign from './campaign.ts';
import common from './common.ts';
import errors from './errors.ts';
import gems from './gems.ts';
import home from './home.ts';
import play from './play.ts';
import story from './story.ts';

/** The sections that the way to the first level needs. They count toward its weight. */
export default {
  board,
  campaign,
  common,
  errors,
  gems,
  home,
  play,
  story,
};
