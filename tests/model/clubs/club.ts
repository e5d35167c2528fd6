// A club as its rules describe it, kept in memory. It never reads the server's answers.
import { weekPointsOf } from '@raiders/engine';
import { dayOf, WEEK_MS, weekOf, type WallClock } from '@raiders/server/ops/time';
import type { HeadlessPlayer } from '../../support/player.ts';
import { Tries } from './tries.ts';

/** A guest or an account, with a device that is signed in to it. */
export class User {
  readonly id: string;
  readonly tries = new Tries();
  readonly blocked = new Set<User>();
  banned = false;
  deleted = false;

  constructor(readonly player: HeadlessPlayer) {
    this.id = player.me.id;
  }

  pointsOf = (week: string, fair: boolean): number => weekPointsOf(this.tries.daysOf(week, fair));
}

interface Contender {
  user: User;
  readonly points: number;
}

export interface Title extends Contender {
  readonly week: string;
  readonly fair: boolean;
}

export class Club {
  /** When each joined. The banned keep their places. */
  readonly members = new Map<User, number>();
  readonly barred = new Set<User>();
  titles: Title[] = [];
  /** The first week that has not been closed. */
  week: string;

  constructor(
    private readonly clock: WallClock,
    public owner: User,
    /** The current one first. */
    readonly codes: [string, ...string[]],
    public fair: boolean,
  ) {
    this.week = weekOf(clock.now());
    this.join(owner);
  }

  get isOpen(): boolean {
    return this.members.size > 0;
  }

  /** The members who are not banned, longest-standing first. */
  get shown(): User[] {
    return this.#bySeniority().filter(({ banned }) => !banned);
  }

  join(user: User): void {
    if (!this.members.has(user)) this.members.set(user, this.clock.now());
    this.replaceOwner();
  }

  leave(user: User): void {
    if (this.members.delete(user) && user === this.owner) this.replaceOwner();
  }

  /** If the owner has left or is banned, the longest-standing active member takes over. */
  replaceOwner(): void {
    if (this.shown.includes(this.owner)) return;
    const rank = ({ banned, tries }: User) =>
      2 * Number(banned) + Number(!tries.isActive(this.clock.now()));
    const heirs = this.#bySeniority().filter((user) => user !== this.owner);
    this.owner = heirs.sort((a, b) => rank(a) - rank(b))[0] ?? this.owner;
  }

  merge(guest: User, account: User): void {
    const joinedAt = this.members.get(guest);
    if (joinedAt)
      this.members.set(account, Math.min(joinedAt, this.members.get(account) ?? Infinity));
    this.members.delete(guest);
    if (this.owner === guest) this.owner = account;
    if (this.barred.has(guest)) this.barred.add(account);
    this.titles = this.titles.filter(
      ({ user, week }) => user !== guest || !this.titleOf(account, week),
    );
    for (const title of this.titles) if (title.user === guest) title.user = account;
  }

  /** Best first. */
  tableOf(week: string, fair = this.fair): Contender[] {
    return this.shown
      .filter((user) => Number(this.members.get(user)) < Date.parse(week) + WEEK_MS)
      .map((user) => ({ user, points: user.pointsOf(week, fair) }))
      .sort((a, b) => b.points - a.points);
  }

  titleOf = (user: User, week: string): Title | undefined =>
    this.titles.find((title) => title.user === user && title.week === week);

  /** Gives the titles that were won. */
  closeWeeks(): Title[] {
    const before = this.titles.length;
    while (this.week < weekOf(this.clock.now())) {
      const table = this.tableOf(this.week);
      if (table.length > 1) this.#award(this.week, this.fair, table);
      this.week = dayOf(Date.parse(this.week) + WEEK_MS);
    }
    return this.titles.slice(before);
  }

  /**
   * Decides a week again after a strike, among its table and its champions, wherever they are now.
   * A closed club has no table, so a title there stands only if its points do.
   */
  recount(struck: User, week: string): void {
    const held = this.titles.filter((title) => title.week === week);
    const own = this.titleOf(struck, week);
    const fair = held[0]?.fair ?? this.fair;
    const points = struck.pointsOf(week, fair);
    if (!this.isOpen) {
      this.titles = this.titles.filter((title) => title !== own || title.points <= points);
      return;
    }

    const table = this.tableOf(week, fair);
    const isListed = (user: User) => table.some((row) => row.user === user);
    if (week >= this.week || !(own || isListed(struck))) return;
    if (held.length === 0 && table.length < 2) return;
    const absent = held
      .filter(({ user }) => !isListed(user))
      .map((title) => (title === own ? { ...title, points } : title));
    this.titles = this.titles.filter((title) => title.week !== week);
    this.#award(week, fair, [...table, ...absent]);
  }

  #award(week: string, fair: boolean, contenders: Contender[]): void {
    for (const { user, points } of contenders)
      if (points > 0 && contenders.every((other) => other.points <= points))
        this.titles.push({ user, points, week, fair });
  }

  #bySeniority(): User[] {
    return [...this.members].sort(([, a], [, b]) => a - b).map(([user]) => user);
  }
}
