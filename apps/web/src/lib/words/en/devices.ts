import { counted } from './grammar.ts';

export default {
  title: 'My devices',
  kinds: { phone: 'Phone', tablet: 'Tablet', computer: 'Computer' },
  thisOne: 'This device',
  used: (when: string) => `Used ${when}`,
  showAll: (count: number) => `Show all ${count}`,
  signOut: (device: string) => `Sign out: ${device}`,
  sure: 'Sign this device out?',
  signOutOther: (device: string) => `${device} will have to sign in again.`,
  signOutGuest: 'Your progress stays on your other devices. You will need a code to get back in.',
  isNew: (date: string) =>
    `This device is new. Until ${date} it can play, but it cannot add devices, sign others out or replace a forgotten password.`,
  isNewGuest: (date: string) =>
    `This device is new. Until ${date}, sign up and manage devices on the one that gave you the code.`,
  unlock: 'Unlock with my password',
  confirm: 'Confirm',

  add: 'Add a device',
  scan: 'Scan this with the other device.',
  orType: 'Or open the game there, choose “Sign in”, then “Use my other device”, and type:',
  qr: 'QR code that signs a device in',
  secret: (time: string) =>
    `It works once, and runs out in ${time}. Never send it to anybody else.`,
  expired: 'This code has run out.',
  another: 'New code',
  added: (device: string) => `${device} is now signed in.`,
  done: 'Done',

  steps: [
    'On your other device, tap your gem',
    'Choose “Add a device”',
    'Scan its code, or type it here',
  ],
  code: 'Code',
  next: 'Continue',
  isThisYou: 'Is this you?',
  itsMe: 'Yes, that is me',
  notMe: 'That is not me',
  ownOnly: 'Only use a code from a device of your own.',
  sameDevice: 'You are signed in here already. Use this code on your other device.',
  orCopy: 'Or copy the link, and paste it into your browser.',
  linkSecret: 'It signs in whoever opens it in the next five minutes, so send it to nobody.',
  copyLink: 'Copy link',
  otherAccount: (mine: string, theirs: string) =>
    `You are signed in as ${mine}. Two accounts cannot be joined: sign out to continue as ${theirs}.`,
  otherGuest: (mine: string) =>
    `You are signed in as ${mine}. To bring this guest’s progress along, use a code from here on the guest’s device.`,
  showMine: 'Show my code',
  games: (count: number) => counted(count, 'game'),
  stars: (count: number) => counted(count, 'star'),
  clubs: (count: number) => counted(count, 'club'),
};
