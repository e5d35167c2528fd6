import type { ErrorCode } from '@raiders/protocol';
import { counted } from './grammar.ts';

const REASONS: Partial<Record<ErrorCode, string>> = {
  'level-locked': 'It will count once the level before it is cleared.',
  'board-unknown': 'The server does not know its board.',
  'no-prop': 'It used power-ups that your bag never held.',
  conflict: 'The same game went on, or was given up, on another device.',
  'run-over': 'The same game was ended on another device.',
  'not-your-seat': 'It was begun by another player.',
  'not-found': 'The server no longer has this game.',
  late: 'It was left for more than 30 days.',
};

export default {
  offline: 'Offline',
  waiting: (count: number) => `${counted(count, 'game')} to send`,
  lost: (count: number) => `${counted(count, 'game')} not counted`,
  title: 'Waiting to be sent',
  works: 'The journey and the collection still work. Levels earn stars and power-ups, but no rank.',
  notCleared: 'Not cleared',
  others: (count: number) =>
    `Moves in ${counted(count, 'game')} that you began online are waiting.`,
  willSend: 'Kept on this device, and sent when there is a connection.',
  keepOpen: 'This device cannot store them. Keep the game open until they are sent.',
  nothingWaits: 'Nothing is waiting to be sent.',
  sent: 'Your offline games are saved.',
  notCounted: (level: string) => `${level} could not be counted.`,
  why: (code: ErrorCode): string => REASONS[code] ?? 'Its moves do not fit its board.',
  dismiss: 'Remove those not counted',
  full: 'This device holds all the games that it can. Connect once to send them.',
  noStorage:
    'This browser’s storage is full or switched off, so the game cannot be kept for offline play. Online play is not affected.',
  needsServer: 'This needs a connection. The journey goes on without one.',
  allNeedServer: 'All this needs a connection',
  expedition: {
    name: 'A relaxed expedition',
    online: 'To the online expedition',
    note: 'This expedition is dealt by your device and stays on it. It needs no connection, and earns nothing.',
    resume: (board: number) => `Your offline expedition: board ${board}`,
  },
  signOut: {
    title: 'Sign out with unsent games?',
    lines: (count: number) => [
      `Your account is still missing ${counted(count, 'game')} from this device.`,
      'Nothing more is sent until you sign in here again.',
    ],
    yes: 'Sign out anyway',
    no: 'Stay signed in',
  },
  install: {
    title: 'Take it with you',
    pitch: 'Put the game on your home screen, and the journey goes on in tunnels and on planes.',
    yes: 'Install',
    no: 'No, thanks',
    done: 'Got it',
    byShare: 'Tap Share, then “Add to Home Screen”. Open it once while you are online.',
    byMenu: 'Open the browser’s menu, then “Install” or “Add to Home screen”.',
    safari: 'Safari otherwise clears the game after a week without a visit.',
    signUp:
      'If your journey does not come along, choose “Sign in” there, then “Use my other device”.',
  },
};
