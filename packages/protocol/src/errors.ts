import type { RuleRefusal } from '@raiders/engine';
import { CLUB_NAME_LENGTH, NAME_LENGTH, PASSWORD_LENGTH } from './constants.ts';
import type { Limits } from './limits.ts';
import { Refusal } from './refusal.ts';

type Meaning = readonly [status: number, message: string];

/** Every refusal, over HTTP or the socket. Programs read the code; the message is for people. */
export const ERRORS = {
  malformed: [400, 'The request does not fit its schema.'],
  'too-large': [413, 'The request is too large.'],
  'too-fast': [429, 'Too many requests. Wait a moment.'],
  'too-many': [429, 'Too many of these are open. Close some first.'],
  'foreign-origin': [403, 'Requests from other sites are refused. Behind a proxy, set PUBLIC_URL.'],
  'not-found': [404, 'There is nothing here.'],
  busy: [503, 'The server is full just now. Try again in a few seconds.'],
  unavailable: [503, 'The server cannot do this right now. Try again shortly.'],
  internal: [500, 'The server failed.'],

  'no-session': [401, 'Sign in, or start as a guest with POST /api/guests.'],
  'account-required': [403, 'This needs an account.'],
  'already-account': [409, 'You have an account already. Sign out first.'],
  banned: [403, 'A moderator has banned this player.'],
  'name-taken': [409, 'That name is taken.'],
  'name-length': [400, `A name has ${NAME_LENGTH.min} to ${NAME_LENGTH.max} characters.`],
  'name-invisible': [400, 'The name holds an invisible or control character.'],
  'name-characters': [
    400,
    "A name is made of letters and digits, with spaces or _ - . ' · between.",
  ],
  'name-unfit': [400, 'That name is abusive, or could be taken for staff.'],
  'password-length': [
    400,
    `A password has ${PASSWORD_LENGTH.min} to ${PASSWORD_LENGTH.max} characters.`,
  ],
  'password-common': [400, 'That password is too easy to guess.'],
  'wrong-password': [401, 'The name or the password is wrong.'],
  'wrong-recovery-code': [401, 'The name or the recovery code is wrong.'],
  'too-many-attempts': [429, 'Too many attempts. Try again in 15 minutes.'],
  'bad-handover-code': [400, "A device's code is ten letters and digits."],
  'handover-unknown': [401, 'That code is wrong, used or over five minutes old.'],
  'device-too-new': [
    403,
    'This device was handed over in the last seven days. Use an older one, or sign in with the password.',
  ],

  'not-following': [409, 'Follow the match before moving in it.'],
  'not-your-seat': [403, 'That seat is not yours.'],
  early: [409, 'The match has not started.'],
  conflict: [409, 'A different command has that sequence number.'],
  'log-full': [409, 'This run has too many entries.'],
  'run-over': [409, 'The run is over.'],
  'out-of-order': [409, 'An earlier command is missing.'],
  late: [409, 'Time has run out.'],
  paused: [409, 'The run is paused.'],
  'not-paused': [409, 'The run is not paused.'],
  'cannot-pause': [409, 'This match cannot be paused.'],
  'not-in-rules': [409, 'The rules of this match have no such command.'],
  'not-a-pair': [409, 'Those cells do not hold the same gem.'],
  'no-path': [409, 'No path of two turns or fewer joins those gems.'],
  frozen: [409, 'A gem under ice cannot be taken until a pair is taken beside it.'],
  veiled: [409, 'A veiled gem cannot be taken until a side of it is open.'],
  sealed: [409, 'A seal lets no pair be taken for now.'],
  'hit-owed': [409, 'Take the hits that are due before the last pair.'],
  'nothing-to-undo': [409, 'There is no link to take back.'],
  'not-charged': [409, 'The relic is not charged yet.'],
  'no-prop': [409, 'None of that prop is left.'],
  'prop-not-needed': [409, 'That prop would do nothing now.'],

  'level-locked': [403, 'Clear the level before this one first.'],
  'look-locked': [403, 'That look takes more stars.'],
  'expedition-locked': [403, 'Clear the first city of the journey first.'],
  'not-on-offer': [409, 'Take one of the charms that are on offer, and none if none is.'],
  'board-unknown': [404, 'This server did not deal that board.'],
  'daily-hidden': [403, "Finish your own try at today's board first."],
  'duel-hidden': [403, 'That board is secret until you have played it, or its duel has closed.'],
  'ranked-hidden': [403, 'That board is secret while it may still be dealt in ranked races.'],
  'round-hidden': [403, 'That round of the party is still being played.'],
  struck: [409, 'A moderator has struck that run.'],
  'empty-run': [409, 'That run has no links to race against.'],

  'bad-room-code': [400, 'A room code is five letters and digits.'],
  'room-unknown': [404, 'No room has that code.'],
  'room-full': [409, 'The room is full.'],
  'room-closed': [410, 'The room has closed.'],
  'not-welcome': [403, 'The host does not let you into this room.'],
  'not-host': [403, 'Only the host can do that.'],
  'not-seated': [409, 'That player has no seat in this room.'],
  'race-running': [409, 'Wait until the race is over.'],

  'party-unknown': [404, 'No party has that code.'],
  'party-full': [409, 'The party is full.'],
  'party-locked': [403, 'The host has locked the door.'],
  'party-over': [410, 'The party is over.'],
  'party-empty': [409, 'Nobody has joined yet.'],

  'duel-tried': [409, 'You have had your try.'],
  'duel-closed': [410, 'This duel has closed.'],
  'duel-full': [409, 'This duel is full.'],
  'duel-private': [403, 'This duel is for somebody else.'],

  'bad-club-code': [400, "A club's code is ten letters and digits."],
  'club-unknown': [404, 'No club has that code. Its link may have been changed.'],
  'club-name': [
    400,
    `A club's name has ${CLUB_NAME_LENGTH.min} to ${CLUB_NAME_LENGTH.max} characters, with a letter or digit among them.`,
  ],
  'club-full': [409, 'The club is full.'],
  'club-barred': [403, 'The owner does not let you into this club.'],
  'not-member': [403, 'That is only for members of the club.'],
  'not-owner': [403, "Only the club's owner can do that."],

  'player-unknown': [404, 'No player has that name.'],
  yourself: [409, 'That is you.'],
  blocked: [403, 'You cannot reach that player.'],
  'not-friends': [403, 'You can challenge only friends, and duel only friends and clubmates.'],

  'not-moderator': [403, 'Only a moderator can do that.'],
  'is-moderator': [403, 'That cannot be done to a moderator.'],
  'too-many-reports': [429, 'You have sent many reports today. Try again tomorrow.'],
} as const satisfies Record<string, Meaning> & Record<RuleRefusal, Meaning>;

export type ErrorCode = keyof typeof ERRORS;

/** The limits that a refusal can name, each with its code and what it counts. */
const NAMED_LIMITS = {
  requestsPerMinute: ['too-fast', 'requests from this address in a minute'],
  guestsPerHour: ['too-fast', 'new players from this address in an hour'],
  serverGuestsPerHour: ['too-fast', 'new players on this server in an hour'],
  roomsPerHour: ['too-fast', 'new rooms from this address in an hour'],
  startsPerHour: ['too-fast', 'games started by you in an hour'],
  offlineGamesPerDay: ['too-fast', 'offline games handed in by you in a day'],
  partiesPerHostPerDay: ['too-fast', 'parties opened by you in a day'],
  partiesPerAddressPerDay: ['too-fast', 'parties opened from this address in a day'],
  messagesPerSecond: ['too-fast', 'messages on this socket'],
  socketsPerAddress: ['too-many', 'sockets from this address'],
  socketsPerPlayer: ['too-many', 'sockets of yours'],
  socketsPerNode: ['too-many', 'sockets on this server'],
  topicsPerSocket: ['too-many', 'topics on this socket'],
  roomsPerPlayer: ['too-many', 'open rooms of yours'],
  openDuels: ['too-many', 'open duels of yours'],
  clubsPerPlayer: ['too-many', 'clubs of yours'],
  clubsPerAddressPerDay: ['too-fast', 'clubs made from this address in a day'],
  clubDownloadsPerHour: ['too-fast', "downloads of clubs' results by you in an hour"],
  wrongClubCodesPerAddress: ['too-many-attempts', 'wrong club codes from here in 15 minutes'],
  relationsPerPlayer: ['too-many', 'friends, requests and blocks of yours'],
  exportsPerPlayer: ['too-many', 'downloads of your data at once'],
  signInAttempts: ['too-many-attempts', 'wrong guesses at this name from here in 15 minutes'],
  signInAttemptsPerName: ['too-many-attempts', 'wrong guesses at this name in 15 minutes'],
  signInAttemptsPerAddress: ['too-many-attempts', 'wrong guesses from this address in 15 minutes'],
  passwordRequestsPerDay: ['too-fast', 'new passwords asked for by you in a day'],
  handoversPerHour: ['too-fast', 'codes for other devices made by you in an hour'],
  wrongHandoversPerAddress: ['too-many-attempts', "wrong devices' codes from here in 15 minutes"],
  reportsPerDay: ['too-many-reports', 'reports by you in a day'],
  reportsPerAddressPerDay: ['too-many-reports', 'reports from this address in a day'],
} as const satisfies { [Name in keyof Limits]?: readonly [ErrorCode, string] };

export type LimitName = keyof typeof NAMED_LIMITS;

export function overLimit(limit: LimitName): Refusal {
  const [code, counted] = NAMED_LIMITS[limit];
  return new Refusal(code, `Too many ${counted}.`, limit);
}
