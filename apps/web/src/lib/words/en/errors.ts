import type { ErrorCode, LimitName } from '@raiders/protocol';
import type account from './account.ts';
import type admin from './admin.ts';
import type club from './club.ts';
import type collection from './collection.ts';
import type duel from './duel.ts';
import type expedition from './expedition.ts';
import type forms from './forms.ts';
import type party from './party.ts';
import type race from './race.ts';
import type replay from './replay.ts';
import type report from './report.ts';

/** The codes that only one section's screens meet have their texts there. */
type Elsewhere = keyof (typeof account &
  typeof admin &
  typeof club &
  typeof collection &
  typeof duel &
  typeof expedition &
  typeof forms &
  typeof party &
  typeof race &
  typeof replay &
  typeof report)['errors'];

export default {
  malformed: 'The server could not read that request. Reload and try again.',
  'too-large': 'That is too long to send.',
  'too-fast': 'Too many requests. Wait a moment.',
  'too-many': 'You have too many of these already. Close or remove some first.',
  'foreign-origin': 'The server does not accept this address. Open the game from its own link.',
  'not-found': 'There is nothing here.',
  busy: 'The server is full just now. Please wait a moment.',
  unavailable: 'The server cannot be reached right now. Try again shortly.',
  internal: 'Something went wrong on our side. Try again.',
  'no-session': 'You are signed out. Sign in again.',
  'account-required': 'This needs an account. Sign up first.',
  banned: 'A moderator has banned you from this server.',
  'not-following': 'The game is still loading.',
  'not-your-seat': 'That seat is not yours.',
  early: 'The game has not started yet.',
  conflict: 'Another tab moved first. The board has caught up.',
  'log-full': 'This game has reached its limit of moves.',
  'run-over': 'This game is over.',
  'out-of-order': 'A move was lost on the way. The board has caught up.',
  late: 'Time has run out.',
  paused: 'The game is paused.',
  'not-paused': 'The game is not paused.',
  'cannot-pause': 'This game cannot be paused.',
  'not-in-rules': 'That cannot be done in this game.',
  'not-a-pair': 'Those gems do not match.',
  'no-path': 'No path with two turns or fewer joins those gems.',
  frozen: 'Frozen! Make a link beside it first',
  veiled: 'Veiled! Open a side of it first',
  sealed: 'Sealed! Wait a moment.',
  'hit-owed': 'A hit lands first.',
  'nothing-to-undo': 'There is no link to take back.',
  'not-charged': 'The relic is not charged yet.',
  'no-prop': 'You have none of that power-up left.',
  'prop-not-needed': 'That power-up would do nothing now.',
  'level-locked': 'Clear the level before this one first.',
  'board-unknown': 'This server did not deal that board.',
  'bad-room-code': 'That is not a room’s code. Check it and try again.',
  'room-unknown': 'No room has that code.',
  'room-closed': 'The room has closed.',
  'not-welcome': 'The host does not let you into this room.',
  'not-host': 'Only the host can do that.',
  'race-running': 'Wait until the race is over.',
  'party-unknown': 'No party has that code.',

  'player-unknown': 'No player has that name.',
  yourself: 'That is you.',
  blocked: 'You cannot reach that player.',
  'not-friends': 'You can challenge only friends, and duel clubmates too.',
  'cookies-blocked':
    'This browser is not keeping cookies, and the game needs one to know who you are. Allow cookies for this site, then reload.',
  requestsPerMinute: 'Too many requests from your network. Wait a moment.',
  guestsPerHour: 'Too many new players from your network this hour.',
  serverGuestsPerHour: 'Too many new players on this server this hour.',
  roomsPerHour: 'Too many rooms from your network this hour.',
  startsPerHour: 'You have started too many games this hour.',
  partiesPerHostPerDay: 'You have started too many parties today.',
  partiesPerAddressPerDay: 'Too many parties from your network today.',
  socketsPerAddress: 'Too many players on your network at once.',
  socketsPerPlayer: 'The game is open in too many tabs.',
  socketsPerNode: 'Too many players on this server at once.',
  roomsPerPlayer: 'You have too many rooms open. Close some.',
  openDuels: 'You have too many duels open. Close a link, or wait for answers.',
  relationsPerPlayer: 'You have too many friends, requests and blocks.',
} satisfies Record<Exclude<ErrorCode, Elsewhere> | 'cookies-blocked', string> &
  Partial<Record<LimitName, string>>;
