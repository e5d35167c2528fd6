import inApp from 'inapp-spy';

const { isInApp, appName } = inApp();

/**
 * Set inside a chat app's own browser, which shares no cookies with the real one. An installed game
 * can look the same.
 */
export const hostApp =
  isInApp && !matchMedia('(display-mode: standalone)').matches ? { name: appName } : null;
