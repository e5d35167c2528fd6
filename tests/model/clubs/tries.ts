// What a player's daily tries should earn. The engine has the formulas; this says what goes in them.
import {
  fairPointsOf,
  FORM_TRIES,
  formOf,
  nextPar,
  plainPointsOf,
  type ClubTry,
} from '@raiders/engine';
import { DAY_MS, dayOf, WEEK_MS } from '@raiders/server/ops/time';

/** How long a try keeps its player active, and counts toward their form at the least. */
const RECENT_MS = 4 * WEEK_MS;

export interface Try extends ClubTry {
  readonly runId: string;
  readonly day: string;
  readonly startedAt: number;
  par: number | null;
  struck?: boolean;
  fromGuest?: boolean;
}

export class Tries {
  /** Oldest first. */
  all: Try[] = [];

  on = (day: string): Try | undefined => this.all.find((tried) => tried.day === day);

  isActive = (now: number): boolean => this.all.some((tried) => isRecent(tried, now));

  /** The points of each day of a week. */
  daysOf(week: string, fair: boolean): (number | null)[] {
    return Array.from({ length: 7 }, (_, day) => {
      const tried = this.on(dayOf(Date.parse(week) + day * DAY_MS));
      return !tried || tried.struck ? null : fair ? fairPointsOf(tried) : plainPointsOf(tried);
    });
  }

  parAt(now: number): number | null {
    const speeds = this.all
      .filter(({ logSpeed }) => logSpeed !== null)
      .reverse()
      .filter((tried, age) => !tried.struck && (age < FORM_TRIES.latest || isRecent(tried, now)))
      .map(({ logSpeed }) => Number(logSpeed))
      .sort((a, b) => b - a);
    const last = this.all.findLast(({ par }) => par !== null);
    return nextPar(
      formOf(speeds.slice(0, FORM_TRIES.latest)),
      last && { par: Number(last.par), weeksAgo: (now - last.startedAt) / WEEK_MS },
    );
  }

  /** A guest's tries meet at least the account's par, and a day's first try is the one that counts. */
  takeIn(guest: Tries, now: number): void {
    const par = this.parAt(now);
    for (const tried of guest.all) {
      if (par !== null && tried.par !== null) tried.par = Math.max(tried.par, par);
      const own = this.on(tried.day);
      if (own && (own.fromGuest || own.startedAt < tried.startedAt)) continue;
      this.all = [...this.all.filter((one) => one !== own), { ...tried, fromGuest: true }];
    }
    this.all.sort((a, b) => a.startedAt - b.startedAt);
  }
}

const isRecent = ({ startedAt }: Try, now: number) => startedAt > now - RECENT_MS;
