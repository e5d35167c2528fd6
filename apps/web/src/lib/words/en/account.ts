import { PASSWORD_LENGTH } from '@raiders/protocol';

export default {
  name: 'Name',
  nameHint: 'Other players see it. Any language is fine.',
  password: 'Password',
  newPassword: 'New password',
  currentPassword: 'Current password',
  passwordHint: (least: number) => `At least ${least} characters.`,
  showPassword: 'Show password',
  hidePassword: 'Hide password',
  signUpPitch:
    'Keep your progress on every device, join the leaderboards and add friends. No email needed.',
  haveAccount: 'I have an account',
  progressComes: 'Your progress comes with you.',
  progressStays:
    'This guest’s progress stays on your other device. Sign in there to bring it along.',
  signUpThere:
    'This device is new. Sign up on the one that gave you the code, and this one is signed in too.',
  welcome: (name: string) => `Welcome, ${name}!`,
  forgot: 'Forgot password?',
  recoverPitch: 'Your progress is safe. Choose a way back in.',
  ways: {
    wait: { title: 'Choose a new password', note: 'It takes effect in three days' },
    device: { title: 'Use my other device', note: 'If you are still signed in on one' },
    code: { title: 'Use a recovery code', note: 'You got one when you signed up' },
    host: { title: 'Ask whoever runs the game', note: 'They can give you a new code' },
  },
  askHost:
    'Whoever runs this game, or a moderator, can give you a new recovery code. Tell them the name that you play under. The friend who invited you may know who to ask.',
  haveCode: 'I have a code',
  request: {
    note: 'You need no old password. Your other devices are told, and can cancel it for three days. Stay signed in here until then.',
    ask: 'Ask for this password',
    mine: (due: string) =>
      `Your new password takes effect on ${due}. Stay signed in here until then.`,
    theirs: (device: string, due: string) =>
      `${device} asked for a new password, which takes effect on ${due}. If that was not you, cancel it and sign that device out.`,
    cancel: 'Cancel the new password',
    cancelled: 'Your password stays as it was',
  },
  recoveryCode: 'Recovery code',
  setPassword: 'Set new password',
  saveCode:
    'A spare key, in case you forget your password. Keep it as a picture, or write it down.',
  picture: 'Picture',
  pictureNote: 'Sets a new password. Keep it to yourself.',
  pictureHint: 'Save it with your photos. Inside a chat app, take a screenshot.',
  codeReplaced: 'Your old code no longer works.',
  saved: 'I have saved it',
  newCode: 'New recovery code',
  newCodeNote: 'Lost your code, or never saw it? Make another. The old one stops working.',
  makeCode: 'Make a new code',
  signedOutOf: (name: string) =>
    `This device is no longer signed in as ${name}. Your progress is kept with the account: sign in to go on.`,
  signedOutGuest:
    'This device has been signed out. Your progress is on your other device: use it to get back in.',
  asGuest: 'Play as a guest',
  signedOut: 'Sign in to see your account.',
  guestNote: 'You are a guest. Only your devices, listed here, can reach your progress.',
  viewProfile: 'My profile',
  avatar: 'Choose your gem',
  manage: 'Password and data',
  changePassword: 'Change password',
  changeNote: 'Your other devices will be signed out, and you will get a new recovery code.',
  passwordChanged: 'Password changed',
  signOut: 'Sign out',
  signOutEverywhere: 'Sign out everywhere',
  goodbye: 'Signed out',
  download: 'Download my data',
  delete: 'Delete account',
  deleteWarning: 'Your progress, scores and friends will be gone for good. This cannot be undone.',
  forgetMe: 'Delete my data',
  forgetWarning: 'Your stars, scores and replays will be gone for good. This cannot be undone.',
  forgotten: 'Your data has been deleted',
  backupsNote: "The server's backups keep a copy until they are replaced, usually within a week.",
  deleteForGood: 'Delete for good',
  deleted: 'Your account has been deleted',
  banned: (name: string) =>
    `${name} is banned from this server. If the ban is lifted, everything will be as you left it.`,

  /** Here and not in `errors`, since the first level never meets them. */
  errors: {
    exportsPerPlayer: 'Your data is being downloaded already.',
    'already-account': 'You are signed in already. Sign out first.',
    'password-length': `A password has ${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters.`,
    'password-common': 'That password is too easy to guess. Try a few words of your own.',
    'wrong-password': 'The name or the password is wrong.',
    'wrong-recovery-code': 'The name or the recovery code is wrong.',
    'bad-handover-code': 'A device’s code is ten letters and digits. Check it and try again.',
    'handover-unknown':
      'That code is wrong, used or out of date. Show a new one on your other device.',
    handoversPerHour: 'You have made many codes this hour. Try again later.',
    passwordRequestsPerDay: 'You have asked many times today. Try again tomorrow.',
    'too-many-attempts': 'Too many attempts. Try again in 15 minutes.',
    signInAttemptsPerName:
      'Too many attempts at this name. Try again in 15 minutes, or use the recovery code.',
    signInAttemptsPerAddress: 'Too many attempts from your network. Try again in 15 minutes.',
  },
};
