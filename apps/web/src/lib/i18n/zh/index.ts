import account from './account.ts';
import common from './common.ts';
import errors from './errors.ts';
import friends from './friends.ts';
import home from './home.ts';
import leaderboards from './leaderboards.ts';
import profile from './profile.ts';

export default {
  account,
  common,
  errors,
  friends,
  home,
  leaderboards,
  profile,
};
