import { PLAY_LIMITS } from './constants.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/**
 * The limits that clients and hosts can meet. docs/security.md says what happens past each. A bound
 * that only one file needs, such as a page size, is in that file.
 */
export const LIMITS = {
  ...PLAY_LIMITS,

  // Sockets and requests
  messageBytes: 4 * 1024,
  messagesPerSecond: 20,
  /** Enough to resend a whole board. */
  messageBurst: 200,
  unsentBytes: 256 * 1024,
  topicsPerSocket: 8,
  /** Enough for the longest log. */
  bodyBytes: 32 * 1024,
  heartbeatMs: 15 * SECOND,

  // Per player
  socketsPerPlayer: 12,
  roomsPerPlayer: 10,
  relationsPerPlayer: 300,
  /** Counts only the duels that the player has sent. */
  openDuels: 20,
  newsKept: 50,
  /** A game every six seconds, for an hour. */
  startsPerHour: 600,
  exportsPerPlayer: 1,
  /** Wrong guesses at one name, from one address or known browser. */
  signInAttempts: 10,
  /**
   * Wrong guesses at one name from all addresses together, since an address can be forged. Known
   * browsers are exempt.
   */
  signInAttemptsPerName: 30,
  devicesPerPlayer: 100,
  handoversPerHour: 30,
  passwordRequestsPerDay: 10,
  partiesPerHostPerDay: 30,
  ratedRacesPerPairPerDay: 5,
  reportsPerDay: 10,
  /** Anybody can make many guests, so an address gets only twenty players' allowance. */
  reportsPerAddressPerDay: 200,
  /** Boards dealt in advance for each level. An offline retry gets the next one. */
  boardsAhead: 3,
  offlineGamesPerDay: 3000,

  // Per address, sized for a school of 1,000 behind one. These are settings.
  socketsPerAddress: 2500,
  requestsPerMinute: 60_000,
  guestsPerHour: 2500,
  roomsPerHour: 10_000,
  signInAttemptsPerAddress: 2000,
  /** For all addresses together. */
  serverGuestsPerHour: 5000,

  // Devices
  handoverMs: 5 * MINUTE,
  /** Codes that are wrong, spent or too old, in 15 minutes. */
  wrongHandoversPerAddress: 100,
  /** How long a device that was handed over can do nothing that takes the account. */
  newDeviceMs: 7 * DAY,
  /** How long the other devices have to cancel a new password. */
  passwordRequestMs: 3 * DAY,

  // Parties
  partyPlayers: 200,
  partiesPerAddressPerDay: 300,
  /** How long a round waits for players who have left, once the others are done. */
  partyGraceMs: 5 * SECOND,
  partyBreakMs: 15 * SECOND,
  partyKeptMs: 7 * DAY,

  // Duels
  duelPlayers: 50,
  duelMs: 7 * DAY,

  // Ranked races
  /** How long a board is dealt again, with its recordings, and so how long it stays secret. */
  rankedHeatMs: 90 * DAY,
  /** How long a rating stays on the leaderboard without a race. */
  listedRatingMs: 30 * DAY,

  // Clubs
  clubMembers: 200,
  clubsPerPlayer: 10,
  clubsPerAddressPerDay: 300,
  clubDownloadsPerHour: 30,
  /** Codes that lead to no club, in 15 minutes. Members are never refused their own club. */
  wrongClubCodesPerAddress: 200,

  // Per node
  socketsPerNode: 10_000,
  waitingAppends: 10_000,
  waitingRequests: 2000,
  /**
   * Once the first request in line has waited this long, new ones are refused. Clients give up at
   * 15 s.
   */
  requestWaitMs: 8 * SECOND,
  listedRooms: 20,
  /**
   * While moves wait longer than this on average, a node admits no new players beyond
   * `playersAlwaysAdmitted`.
   */
  strainedWaitMs: 100,
  playersAlwaysAdmitted: 500,

  // Fair play
  /** With no node's heartbeat for longer than this, the server was absent. */
  absenceMs: 2 * SECOND,
  /** How long after an absence players have to send the moves that they made during it. */
  catchUpMs: 10 * SECOND,
  /** A run that averages less than this stays off the leaderboards. A setting: 0 judges no run. */
  minMsPerLink: 250,

  // Waits and lifetimes
  countdownMs: 3 * SECOND,
  /** How often a node catches up with the database and looks for overdue work. */
  pollMs: SECOND,
  sweepMs: 10 * MINUTE,
  signInWindowMs: 15 * MINUTE,
  ticketMs: 4 * SECOND,
  pairingMs: 10 * SECOND,
  challengeMs: 2 * MINUTE,
  awaySeatMs: 45 * SECOND,
  idleRoomMs: 2 * HOUR,
  closedRoomMs: 7 * DAY,
  emptyRunMs: 30 * DAY,
  /** How long a download may go unread. */
  unreadMs: 30 * SECOND,
  idleGuestMs: 7 * DAY,
  sessionMs: 365 * DAY,
};

export type Limits = typeof LIMITS;

export const ROOM_SEATS = { min: 2, max: 6 };
export const PARTY_ROUNDS = { min: 1, max: 7 };
