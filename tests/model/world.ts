// Three friends, the real client and the real server, under random actions. The promises that the
// game makes are checked as they go. The seed decides the actions; boards stay random.
import assert from 'node:assert/strict';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { inRandomOrder } from '@raiders/engine';
import { teamSizes } from '@raiders/protocol';
import { inviteeOf, isPlayer, type Room } from '@raiders/server/races/rooms/room';
import { parseRoom } from '@raiders/server/races/rooms/stored';
import { startApp } from '../support/app.ts';
import { skipFirstCity } from '../support/expedition.ts';
import { makeFriends } from '../support/friends.ts';
import { startTcpProxy } from '../support/proxy.ts';
import { until } from '../support/until.ts';
import { ACTIONS } from './actions.ts';
import { Choices } from './choices.ts';
import { Duels } from './duels.ts';
import { findStaleRows } from '../support/kept.ts';
import { Gathering } from './party.ts';
import { Person } from './person.ts';
import { auditRanked } from './ranked.ts';
import {
  auditAttacks,
  auditClears,
  auditGames,
  checkSeats,
  readRuns,
  type StoredRun,
} from './runs.ts';
import { auditSeries } from './series.ts';

type App = Awaited<ReturnType<typeof startApp>>;

const ACTIONS_PER_SCHEDULE = 8;
/** Schedules follow each other in one world, so that they start from deep states too. */
export const SCHEDULES_PER_WORLD = 20;
const PLENTY = 1e9;
const STALL_MS = 150;

export const startModelApp = (): Promise<App> =>
  startApp({
    limits: {
      pollMs: 100,
      sweepMs: PLENTY,
      requestsPerMinute: PLENTY,
      guestsPerHour: PLENTY,
      messagesPerSecond: 1000,
      roomsPerPlayer: 100,
      openDuels: PLENTY,
      partiesPerAddressPerDay: PLENTY,
    },
  });

/** Asking the database costs more than the play that is being waited for. */
const untilStored = <T>(condition: () => Promise<T>) => until(condition, 20_000, 30);

export class World extends Choices {
  readonly people: Person[] = [];
  /** The rooms that anybody has had a link to. */
  readonly codes: string[] = [];
  readonly party = new Gathering();
  readonly duels = new Duels();
  /** What was done, and how often each promise had something to check. */
  readonly story: string[] = [];
  readonly checked = {
    games: 0,
    clears: 0,

    absences: 0,
    resignations: 0,
    races: 0,
    teamRaces: 0,
    attacks: 0,
    wins: 0,
    points: 0,
    tables: 0,
    waits: 0,
    partyPoints: 0,
    duelTries: 0,
    ratedRuns: 0,
    recordings: 0,
  };

  #rooms = new Map<string, Room>();
  /** The races of each room's current series. */
  readonly #series = new Map<string, string[]>();
  readonly #races = new Set<string>();
  /** The room whose host has just agreed to wipe its score. */
  #mayRestart = '';

  private constructor(
    private readonly app: App,
    seed: number,
  ) {
    super(seed);
  }

  /** Rejects, with the story so far, at the first promise that is broken. */
  static async play(app: App, seed: number): Promise<World> {
    const world = new World(app, seed);
    const proxies = await Promise.all([0, 1, 2].map(() => startTcpProxy([new URL(app.url).port])));
    try {
      const accounts = [];
      for (const proxy of proxies) {
        const account = await app.account();
        for (const other of accounts) await makeFriends(account, other);
        const player = accounts.push(account) > 1 && world.chance() ? await app.guest() : account;
        await skipFirstCity(app.db.prisma, player);
        world.people.push(new Person(player.keepMoves().newTab(proxy.url), proxy, account.me.name));
      }
      for (let schedule = 0; schedule < SCHEDULES_PER_WORLD; schedule++) await world.#runSchedule();
      return world;
    } catch (cause) {
      throw new Error(
        `World ${seed} broke a promise after:\n${world.story.slice(-40).join('\n')}`,
        { cause },
      );
    } finally {
      for (const { player } of world.people) player.close();
      proxies.forEach((proxy) => proxy.close());
      app.clock.advance(app.limits.ticketMs);
    }
  }

  /** Links to rooms that have closed are opened too, but less often. */
  pickLink(): string {
    const open = this.codes.filter((code) => this.#rooms.get(code)?.members.length);
    return this.pick([...open.slice(-1), ...open.slice(-2), this.pick(this.codes)]);
  }

  isInvited = ({ ids }: Person): boolean =>
    [...this.#rooms.values()].some((room) => ids.has(inviteeOf(room) ?? ''));

  enter(person: Person, code: string): Promise<void> {
    if (!this.codes.includes(code)) this.codes.push(code);
    return person.openRoom(code);
  }

  agreeToNewSeries(code: string): void {
    this.#mayRestart = code;
  }

  /** Every waiting state ends: for an answer, for a rival, for an absent player, for a result. */
  async wait(ms: number): Promise<void> {
    const { clock, limits, db } = this.app;
    const blockers = [...this.#rooms].flatMap(([code, { phase, members }]) => {
      const isWaiting = phase.is !== 'racing' && members.some(({ id }) => this.#isIn(code, id));
      const absent = members.filter(isPlayer).filter(({ id }) => !this.#isIn(code, id));
      return isWaiting && ms >= limits.awaySeatMs ? absent.map(({ id }) => ({ code, id })) : [];
    });
    this.checked.waits += blockers.length;
    clock.advance(ms);
    const now = clock.now();
    await untilStored(async () => {
      const rooms = await this.#readRooms();
      const overdue = [...rooms.values()].some(
        ({ phase }) => 'expiresAt' in phase && phase.expiresAt < now,
      );
      const held = blockers.some(({ code, id }) =>
        rooms.get(code)?.members.some((one) => one.id === id),
      );
      const { rowCount } = await db.pool.query(
        'SELECT FROM "Match" WHERE "dueAt" < $1 UNION SELECT FROM "Party" WHERE "dueAt" < $1',
        [new Date(now).toISOString()],
      );
      return !overdue && !held && rowCount === 0;
    });
    // The tests' clock has jumped, which a client makes up for as it does after sleeping.
    for (const person of this.people) person.match?.reload();
    await Promise.all(this.people.map((person) => person.catchUp()));
  }

  /** The server is away for so long. Those who are online play on, and come back in any order. */
  async loseServer(ms: number, play: (person: Person) => void): Promise<void> {
    const { clock, limits, db } = this.app;
    const present = inRandomOrder(
      this.people.filter(({ online }) => online),
      this.random,
    );
    const lostAt = clock.now();
    for (const person of present) await person.setOnline(false);
    for (const person of present) {
      person.isExcused = true;
      play(person);
      person.isExcused = false;
    }
    const { absenceMs } = limits;
    limits.absenceMs = ms - 1;

    clock.advance(ms);
    await untilStored(
      async () => Number((await db.prisma.uptime.findFirst())?.absentTo) >= lostAt + ms,
    );
    limits.absenceMs = absenceMs;

    for (const person of inRandomOrder(present, this.random)) {
      await person.setOnline(true);
      await person.catchUp();
    }
    this.checked.absences++;
    await this.wait(limits.catchUpMs);
  }

  async #runSchedule(): Promise<void> {
    for (let turn = 0; turn < ACTIONS_PER_SCHEDULE; turn++) {
      const person = this.pick(this.people);
      const [name, action] = this.pickAction(ACTIONS, person);
      this.story.push(`${this.people.indexOf(person)}: ${name} ${person.room?.code ?? ''}`);
      await this.#allowingForStalls(async () => {
        await action?.run(person, this);
        await person.catchUp();
        await this.#watchRooms();
      });
    }
    this.story.push('All come online');
    for (const person of this.people) {
      await this.#allowingForStalls(async () => {
        await (person.online ? person.deliver() : person.setOnline(true));
        await person.catchUp();
        await this.#watchRooms();
      });
    }
    await this.#checkTables();
    assert.deepEqual(await findStaleRows(this.app.db), []);
    const runs = await readRuns(this.app.db.pool, this.people, this.codes);
    for (const person of this.people) auditGames(runs, person, this.checked);
    for (const person of this.people) auditClears(runs, person, this.checked);
    auditAttacks(runs, this.checked);
    for (const [code, races] of this.#series) this.#auditScore(runs, code, races);
    this.checked.partyPoints += await this.party.audit();
    this.checked.duelTries += await this.duels.audit(runs);
    for (const person of this.people) await auditRanked(this.app.db.pool, person, this.checked);
  }

  /** The players and the server share this process, so when it stalls a move can be late in earnest. */
  async #allowingForStalls(work: () => Promise<void>): Promise<void> {
    const shown = () => this.people.map(({ match }) => match?.state.view?.id ?? '');
    const [before, delay] = [shown(), monitorEventLoopDelay()];
    delay.enable();
    await work().finally(() => delay.disable());
    if (delay.max < STALL_MS * 1e6) return;
    for (const person of this.people)
      for (const id of [...before, ...shown()]) person.lateIn.add(id);
  }

  #auditScore(runs: readonly StoredRun[], code: string, races: readonly string[]): void {
    const room = parseRoom(runs.find((run) => run.code === code)?.state);
    const placed = runs
      .filter(({ matchId }) => races.includes(matchId))
      .map((run) => ({ ...run, place: run.result?.place ?? null }));
    const people = this.people.map(({ ids }) => ids);
    for (const { wins, points } of auditSeries(room, placed, people)) {
      this.checked.wins += wins;
      this.checked.points += points;
    }
  }

  #personOf = (id: string | null) => this.people.find(({ ids }) => ids.has(id ?? ''));

  #isIn(code: string, id: string): boolean {
    const person = this.#personOf(id);
    return Boolean(person?.online && person.room?.code === code && person.room.view);
  }

  async #readRooms(): Promise<Map<string, Room>> {
    const { rows } = await this.app.db.pool.query(
      'SELECT code, state FROM "Room" WHERE code = ANY($1)',
      [this.codes],
    );
    return new Map(rows.map(({ code, state }) => [code, parseRoom(state)]));
  }

  /** Waits until the server knows who is where. No race may have started for somebody who is away. */
  async #watchRooms(): Promise<void> {
    this.#rooms = await untilStored(async () => {
      const rooms = await this.#readRooms();
      const knows = ([code, { members }]: [string, Room]) =>
        members.every(({ id, here }) => here === this.#isIn(code, id));
      return [...rooms].every(knows) ? rooms : null;
    });
    for (const [code, room] of this.#rooms) {
      const { matchId, round, members } = room;
      if (code === this.#mayRestart && round === 0) this.#series.delete(code);
      if (!matchId || this.#races.has(matchId)) continue;
      this.#races.add(matchId);
      this.#series.set(
        code,
        round === 1 ? [matchId] : [...(this.#series.get(code) ?? []), matchId],
      );
      this.checked.races++;
      assert(
        members.filter(isPlayer).every(({ id }) => this.#isIn(code, id)),
        `A race in ${code} began for somebody away`,
      );
      await checkSeats(this.app.db.pool, room, matchId);
      if (teamSizes(room.settings.teams).length > 0) this.checked.teamRaces++;
      for (const person of this.people) await person.catchUp();
    }
    this.#mayRestart = '';
  }

  /** The open tables are the open rooms in which somebody waits beside a free seat. */
  async #checkTables(): Promise<void> {
    const [{ player }] = this.people as [Person];
    await until(async () => {
      const due = [...(await this.#readRooms())].filter(
        ([code, { settings, members }]) =>
          settings.open &&
          members.length < settings.seats &&
          members.some(({ id }) => this.#isIn(code, id)),
      );
      const { rooms } = await player.api('GET /api/rooms');
      const listed = rooms.filter(({ code }) => this.codes.includes(code));
      this.checked.tables += listed.length;
      return (
        listed.length === due.length &&
        due.every(([code]) => listed.some((one) => one.code === code))
      );
    });
  }
}
