import { counted, ordinal } from './grammar.ts';

// Where a name is optional, the sentence is about the player without one.
export default {
  steps: ['You play a fresh board now', 'They play it when they like', 'The faster one wins'],
  forLink: 'Play, then send a link',
  linkNote: (most: number) =>
    `Up to ${most} people can take a turn within a week, and nobody signs up.`,
  orPick: 'Or pick a friend',
  mine: 'My duels',
  myLink: 'My link',
  linkOf: (name: string) => `${name}’s link`,
  states: { open: 'Waiting', closed: 'Closed', declined: 'Declined' },
  outcomes: { won: 'Won', lost: 'Lost', tied: 'Tied' },
  placeOf: (place: number, players: number) => `${ordinal(place)} of ${players}`,

  oneTry: 'You have one try, with no pause. The faster clear wins.',
  myHeadStart: (count: number) =>
    `To even it up, you start with ${counted(count, 'pair')} cleared.`,
  theirHeadStart: (name: string, count: number) =>
    `To even it up, ${name} starts with ${counted(count, 'pair')} cleared.`,
  yourName: 'Your name, for the standings',
  play: 'Play my turn',
  stake: 'It is your only try.',
  underWay: 'Your try is under way, and its clock is running.',
  myTime: 'Your time',
  openUntil: (date: string) => `Open until ${date}`,
  signInAs: (sender: string, name: string) =>
    `${sender} sent this duel to ${name}. If that is you, sign in to play.`,
  decline: {
    title: 'Decline this duel?',
    line: 'It will count for neither of you.',
    yes: 'Decline',
  },
  closeLink: {
    title: 'Close this link?',
    line: 'Nobody else can take a turn. The standings stay.',
    yes: 'Close the link',
  },

  waitingFor: (name: string, date: string) =>
    `${name} has until ${date} to play. You will get news of it.`,
  isPlaying: (name: string) => `${name} is playing now.`,
  declined: (name: string) => `${name} declined this duel.`,
  lapsed: (name: string) => `${name} did not play this one.`,
  sendLink: 'Send the link',
  tellThem: 'Let them know',
  returnMatch: 'Rematch',
  again: 'New duel',
  playing: 'Playing now',
  compareWith: (name: string) => `Compare with ${name}`,

  sideBySide: 'Side by side',
  graph: (changes: number) => `Pairs cleared over time. Changes of lead: ${changes}`,
  whoLed: 'Who led',
  ledThroughout: (name?: string) => `${name ?? 'You'} led from start to finish.`,
  wonAt: (name: string | undefined, time: string, left: number) =>
    `${name ?? 'You'} took the lead for good at ${time}, ${left > 0 ? `with ${counted(left, 'pair')} to go` : 'on the very last pair'}.`,

  inARow: (name: string | undefined, count: number) =>
    `${name ? `${name} has` : 'You have'} won ${count} in a row`,
  neverMet: 'You have not raced each other yet.',
  history: 'History',
  errors: {
    'duel-tried': 'You have had your try.',
    'duel-closed': 'This duel has closed.',
    'duel-full': 'This duel is full.',
    'duel-private': 'This duel is for somebody else.',
  },
};
