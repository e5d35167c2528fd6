export default {
  already: 'I already play here',
  pitch: 'Sign in first, so that this counts for you.',
  byDevice: 'Use my other device',
  byPassword: 'Sign in with a password',
  /** Systems and apps that have a name of their own in this language. */
  names: {} as Partial<Record<string, string>>,
  unknownDevice: 'Unknown device',
  thisApp: 'this app',
  inApp: (app: string) => `You are inside ${app}, which cannot see your browser’s progress.`,
  howToLeave: 'Tap ⋯ or ⋮ in the corner of the screen, then “Open in browser”.',
  toBrowser: 'Continue in my browser',
};
