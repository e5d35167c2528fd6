// A few people and their clubs, on two real nodes, under random actions while weeks pass. It is a
// world apart from the three friends', whose rooms and paused games would not outlast the weeks.
import { DAY_MS, HOUR_MS } from '@raiders/server/ops/time';
import { startApp } from '../../support/app.ts';
import type { HeadlessPlayer } from '../../support/player.ts';
import { until } from '../../support/until.ts';
import { Choices } from '../choices.ts';
import { ACTIONS } from './actions.ts';
import { auditNews, auditPage, auditUser } from './audit.ts';
import { User, type Club } from './club.ts';

type App = Awaited<ReturnType<typeof startApp>>;

const PEOPLE = 6;
const ACTIONS_PER_WORLD = 300;
const NEVER_MS = 1e9;

/** Small clubs, so that their limits come up. */
const LIMITS = {
  clubMembers: 4,
  clubsPerPlayer: 2,
  pollMs: 40,
  sweepMs: NEVER_MS,
  sessionMs: 1e12,
  messagesPerSecond: 1000,
};

/** What a run has to meet besides its actions, or else it has checked too little. */
const CASES = [
  'club-barred',
  'club-full',
  'club-unknown',
  'not-member',
  'not-owner',
  'too-many',
  'a guest joins',
  'an owner is replaced',
  'a member is merged',
  'a try against par',
  'a title is won',
  'a title is struck',
] as const;

export class ClubWorld extends Choices {
  readonly limits = LIMITS;
  users: User[] = [];
  /** Closed ones too. */
  readonly clubs: Club[] = [];
  /** How often each action took effect, and each case came up. */
  readonly checked = Object.fromEntries([...Object.keys(ACTIONS), ...CASES].map((one) => [one, 0]));
  readonly #story: string[] = [];
  #nodes: Awaited<ReturnType<App['addNode']>>[] = [];
  #names = 0;

  private constructor(
    private readonly app: App,
    readonly moderator: HeadlessPlayer,
    seed: number,
  ) {
    super(seed);
  }

  /** Rejects, with the story so far, at the first answer that the rules do not predict. */
  static async play(seed: number): Promise<ClubWorld> {
    // Its first node serves only the moderator, and closes no week while the others are off.
    const app = await startApp({ limits: { ...LIMITS, pollMs: NEVER_MS } });
    const world = new ClubWorld(app, await app.account(), seed);
    try {
      const where = { id: world.moderator.me.id };
      await app.db.prisma.player.update({ where, data: { moderator: true } });
      await world.#startNodes();
      while (world.users.length < PEOPLE) await world.addGuest();
      for (const { player } of world.users.slice(PEOPLE / 2)) await player.signUp(world.newName());
      for (let turn = 0; turn < ACTIONS_PER_WORLD; turn++) await world.#takeTurn();
      return world;
    } catch (cause) {
      const story = world.#story.slice(-40).join('\n');
      throw new Error(`Club world ${seed} broke a rule after:\n${story}`, { cause });
    } finally {
      await app.close();
    }
  }

  get clock() {
    return this.app.clock;
  }

  get openClubs(): Club[] {
    return this.clubs.filter(({ isOpen }) => isOpen);
  }

  get unbanned(): User[] {
    return this.users.filter(({ banned }) => !banned);
  }

  clubsOf = (user: User): Club[] => this.clubs.filter(({ members }) => members.has(user));

  newName = (): string => `Name ${++this.#names}`;

  count(name: string, times: number | boolean = 1): void {
    this.checked[name] = (this.checked[name] ?? 0) + Number(times);
  }

  /** In place of a user who is gone, if one is given. */
  async addGuest(gone?: User): Promise<void> {
    const guest = new User(await this.pick(this.#nodes).guest());
    this.users = gone ? this.users.with(this.users.indexOf(gone), guest) : [...this.users, guest];
  }

  /** Moves on to a morning, so that no midnight comes unasked. */
  skipDays(days: number): void {
    const today = this.clock.now() - (this.clock.now() % DAY_MS);
    const morning = today + days * DAY_MS + (1 + 10 * this.random()) * HOUR_MS;
    this.clock.advance(morning - this.clock.now());
  }

  async whileOff(work: () => void): Promise<void> {
    for (const node of this.#nodes) await node.close();
    work();
    await this.#startNodes();
  }

  async untilNoneIsDue(): Promise<void> {
    const { club } = this.app.db.prisma;
    const due = () => club.count({ where: { dueAt: { lte: new Date(this.clock.now()) } } });
    await until(async () => (await due()) === 0);
  }

  /** Runs work that moves the clock on, and checks the weeks that have ended. */
  async passTime(work: () => unknown): Promise<void> {
    const since = this.clock.now();
    const weeks = String(this.openClubs.map(({ week }) => week));
    await work();
    const won = new Map(this.openClubs.map((club) => [club, club.closeWeeks()]));
    if (weeks === String(this.openClubs.map(({ week }) => week))) return;

    this.count('a title is won', [...won.values()].flat().length);
    // A member's visit closes a week too, so here they race each other and both nodes.
    if (this.chance())
      await Promise.all(
        this.openClubs.flatMap((club) => club.shown.map((user) => auditPage(user, club))),
      );
    await this.untilNoneIsDue();
    for (const user of this.unbanned) await auditNews(user, won, since);
  }

  async #startNodes(): Promise<void> {
    this.#nodes = await Promise.all([0, 1].map(() => this.app.addNode({ limits: LIMITS })));
    for (const { player } of this.users) player.url = this.pick(this.#nodes).url;
  }

  async #takeTurn(): Promise<void> {
    const user = this.pick(this.unbanned);
    const [name = '', action] = this.pickAction(ACTIONS, user);
    this.#story.push(`${new Date(this.clock.now()).toISOString()} ${user.id}: ${name}`);
    const refusal = await action?.run(user, this);
    this.count(typeof refusal === 'string' ? refusal : name);

    for (const club of this.openClubs)
      await auditPage(this.pick(club.shown) ?? this.pick(this.users), club);
    await auditUser(this.pick(this.unbanned), this.clubs);
  }
}
