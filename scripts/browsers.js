// The oldest browsers that the game supports. The build lowers syntax and CSS for them, the linter
// refuses what they lack, and `app.html` tells anything older so.

export const OLDEST_BROWSERS = { safari: '15.5', ios: '15.5', chrome: '105', firefox: '121' };
