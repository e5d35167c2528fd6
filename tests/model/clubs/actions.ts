// What may happen next in the world of clubs. Each action is done on the server and in the model.
// One that should be refused changes nothing, and gives the reason.
import { countedOf, logSpeedOfTry, type Game, type Outcome } from '@raiders/engine';
import type { Act, ErrorCode } from '@raiders/protocol';
import { dayOf, HOUR_MS, WEEK_MS, weekOf } from '@raiders/server/ops/time';
import { letTimePass } from '../../support/paced.ts';
import { acknowledged, PASSWORD, playLinks, resultOf } from '../../support/player.ts';
import type { Action } from '../choices.ts';
import { auditPage, expectAnswer, unknownTo } from './audit.ts';
import { Club, type User } from './club.ts';
import type { ClubWorld } from './world.ts';

const MOST_CLUBS = 3;
const MINUTE_MS = 60_000;

const always = () => true;
const isGuest = ({ player }: User) => player.me.guest;
const hasClubs = (_: User, world: ClubWorld) => world.openClubs.length > 0;
const hasNotTried = (user: User, { clock }: ClubWorld) => !user.tries.on(dayOf(clock.now()));
const moderate = ({ moderator }: ClubWorld, body: Act) =>
  moderator.api('POST /api/admin/acts', { body });

/** Mostly the link of an open club, but old links are tried too. */
function pickLink(world: ClubWorld) {
  const club = world.pick(world.random() < 0.9 ? world.openClubs : world.clubs);
  return { club, code: world.chance() ? club.codes[0] : world.pick(club.codes) };
}

const notMember = (user: User, club: Club, code: string) =>
  unknownTo(user, club, code) ?? (club.shown.includes(user) ? null : 'not-member');

const tooManyClubs = (user: User, world: ClubWorld) =>
  world.clubsOf(user).length >= world.limits.clubsPerPlayer ? 'too-many' : null;

function joinRefusal(user: User, club: Club, world: ClubWorld): ErrorCode | null {
  if (club.members.has(user)) return null;
  if (club.barred.has(user) || club.owner.blocked.has(user)) return 'club-barred';
  return club.shown.length >= world.limits.clubMembers ? 'club-full' : tooManyClubs(user, world);
}

interface Order {
  readonly api: User['player']['api'];
  readonly params: { code: string };
  readonly club: Club;
  /** Somebody besides the owner, and a member if there is one. */
  readonly other: User;
}

/** An action for owners alone, which others try now and then. `apply` does it in the model. */
function forOwner<Answer>(
  weight: number,
  send: (order: Order) => Promise<Answer>,
  apply: (order: Order, answer: Answer) => unknown,
  refuses?: (order: Order) => ErrorCode | null,
): Action<User, ClubWorld> {
  return {
    weight,
    can: hasClubs,
    async run(user, world) {
      const { club, code } = pickLink(world);
      const actor = club.shown.includes(club.owner) && world.random() < 0.75 ? club.owner : user;
      const others = world.users.filter((one) => one !== actor);
      const other = world.pick(others.filter((one) => club.members.has(one))) ?? world.pick(others);
      const order = { api: actor.player.api, params: { code }, club, other };
      const refusal =
        notMember(actor, club, code) ?? (actor === club.owner ? refuses?.(order) : 'not-owner');
      const answer = await expectAnswer(send(order), refusal ?? null);
      if (answer) apply(order, answer);
      return refusal;
    },
  };
}

/** Makes a change to each of a user's clubs that may cost it its owner. */
function changeClubsOf(user: User, world: ClubWorld, change: (club: Club) => void): void {
  for (const club of world.clubsOf(user)) {
    const { owner } = club;
    change(club);
    world.count('an owner is replaced', club.owner !== owner);
  }
}

async function setBanned(user: User, world: ClubWorld, banned: boolean): Promise<void> {
  await moderate(world, { kind: banned ? 'ban' : 'unban', playerId: user.id });
  user.banned = banned;
  changeClubsOf(user, world, (club) => club.replaceOwner());
}

/** Most tries clear the board. Those that are given up all earn the same, so that there are ties. */
async function playDaily(user: User, world: ClubWorld, meanwhile?: () => Promise<void>) {
  const { clock } = world;
  // A ban closes a socket for good, so each try has its own.
  const tab = user.player.newTab();
  const { matchId } = await tab.api('POST /api/daily/runs');
  const startedAt = clock.now();
  const match = await tab.follow(matchId);
  await letTimePass(clock, (1 + 3 * world.random()) * MINUTE_MS, match);
  await meanwhile?.();

  const ending = world.pick(['clear', 'clear', 'clear', 'resign', 'walk away']);
  playLinks(match, ending === 'clear' ? Infinity : 12);
  if (ending === 'resign') match.play({ kind: 'resign' });
  await acknowledged(match);
  if (ending === 'walk away') clock.advance(HOUR_MS / 4);
  const { runId, ...result } = await resultOf(match).finally(() => tab.close());

  const { outcome, links, timeMs } = countedOf<Omit<Outcome, 'place' | 'counted'>>(result);
  const logSpeed = logSpeedOfTry({ ...(match.run?.game as Game), lastLinkAt: timeMs });
  const par = user.tries.parAt(startedAt);
  const [cleared, times] = [outcome === 'cleared', Array<number>(links).fill(timeMs)];
  user.tries.all.push({ runId, day: dayOf(startedAt), startedAt, cleared, times, logSpeed, par });
  world.count('a try against par', par !== null && world.clubsOf(user).some(({ fair }) => fair));
}

/** The tries that a moderator may strike: those that won a title, if there are any. */
function suspectsOf(world: ClubWorld) {
  const all = world.users.flatMap((user) =>
    user.tries.all
      .filter(({ struck }) => !struck)
      .map((tried) => ({ user, tried, week: weekOf(tried.startedAt) })),
  );
  const winning = all.filter(({ user, week }) =>
    world.clubs.some((club) => club.titleOf(user, week)),
  );
  return { all, winning };
}

export const ACTIONS: Record<string, Action<User, ClubWorld>> = {
  'make a club': {
    weight: 4,
    can: (_, world) => world.openClubs.length < MOST_CLUBS,
    async run(user, world) {
      const body = { name: world.newName(), fair: world.random() < 0.7 };
      const refusal = tooManyClubs(user, world);
      const made = await expectAnswer(user.player.api('POST /api/clubs', { body }), refusal);
      if (made) world.clubs.push(new Club(world.clock, user, [made.code], body.fair));
      return refusal;
    },
  },
  join: {
    weight: 16,
    can: hasClubs,
    async run(user, world) {
      const { club, code } = pickLink(world);
      const request = { params: { code }, body: { nickname: world.newName() } };
      const refusal = unknownTo(user, club, code) ?? joinRefusal(user, club, world);
      await expectAnswer(user.player.api('POST /api/clubs/:code/members', request), refusal);
      if (refusal) return refusal;
      world.count('a guest joins', isGuest(user) && !club.members.has(user));
      return club.join(user);
    },
  },
  leave: {
    weight: 2,
    can: (user, world) => world.clubsOf(user).length > 0,
    async run(user, world) {
      const left = world.pick(world.clubsOf(user));
      const params = { code: world.pick(left.codes), id: user.id };
      await user.player.api('DELETE /api/clubs/:code/members/:id', { params });
      changeClubsOf(user, world, (club) => club === left && club.leave(user));
    },
  },
  'open a link': {
    weight: 4,
    can: hasClubs,
    async run(user, world) {
      const { club, code } = pickLink(world);
      await auditPage(world.pick(world.users), club, code);
      const request = { params: { board: 'daily' }, query: { club: code } };
      const narrowed = user.player.api('GET /api/leaderboards/:board', request);
      await expectAnswer(narrowed, notMember(user, club, code));
    },
  },

  remove: forOwner(
    2,
    ({ api, params, other: { id } }) =>
      api('DELETE /api/clubs/:code/members/:id', { params: { ...params, id } }),
    ({ club, other }) => club.members.delete(other) && club.barred.add(other),
  ),
  'hand over': forOwner(
    1.5,
    ({ api, params, other }) =>
      api('PATCH /api/clubs/:code', { params, body: { ownerId: other.id } }),
    ({ club, other }) => (club.owner = other),
    ({ club, other }) => (club.shown.includes(other) ? null : 'not-member'),
  ),
  'change the kind of points': forOwner(
    1.5,
    ({ api, params, club }) =>
      api('PATCH /api/clubs/:code', { params, body: { fair: !club.fair } }),
    ({ club }) => (club.fair = !club.fair),
  ),
  'change the link': forOwner(
    1.5,
    ({ api, params }) => api('POST /api/clubs/:code/code', { params }),
    ({ club }, { code }) => {
      club.codes.unshift(code);
      club.barred.clear();
    },
  ),
  close: forOwner(
    0.8,
    ({ api, params }) => api('DELETE /api/clubs/:code', { params }),
    ({ club }) => club.members.clear(),
  ),

  'play the daily board': { weight: 10, can: hasNotTried, run: playDaily },
  'play for six days': {
    weight: 0.8,
    can: always,
    async run(user, world) {
      for (let day = 0; day < 6; day++) {
        await world.passTime(() => world.skipDays(1));
        await playDaily(user, world);
      }
    },
  },
  'play past the end of the week': {
    weight: 1,
    can: hasNotTried,
    run: (user, world) =>
      world.passTime(async () => {
        const { clock } = world;
        clock.advance(Date.parse(weekOf(clock.now())) + WEEK_MS - MINUTE_MS - clock.now());
        await playDaily(user, world, () => world.untilNoneIsDue());
        clock.advance(MINUTE_MS);
      }),
  },
  'let days pass': {
    weight: 5,
    can: always,
    run: (_, world) => world.passTime(() => world.skipDays(world.pick([1, 1, 1, 2, 3, 7, 30]))),
  },
  restart: {
    weight: 0.7,
    can: always,
    run: (_, world) =>
      world.passTime(() => world.whileOff(() => world.skipDays(world.pick([1, 7, 20])))),
  },

  'sign up': {
    weight: 1,
    can: isGuest,
    run: ({ player }, world) => player.signUp(world.newName()),
  },
  'sign in': {
    weight: 3,
    can: (user, world) => isGuest(user) && world.unbanned.length > 1,
    async run(guest, world) {
      const account = world.pick(world.unbanned.filter((user) => user !== guest));
      await (isGuest(account)
        ? guest.player.takeOver((await account.player.api('POST /api/me/handovers')).code)
        : guest.player.signIn(account.player.me.name));
      world.count('a member is merged', world.clubsOf(guest).length > 0);
      account.tries.takeIn(guest.tries, world.clock.now());
      for (const club of world.clubs) club.merge(guest, account);
      for (const user of world.users)
        if (user !== account && user.blocked.has(guest)) user.blocked.add(account);
      await world.addGuest(guest);
    },
  },
  'be deleted': {
    weight: 0.8,
    can: always,
    async run(user, world) {
      await user.player.api('DELETE /api/me', { body: { password: PASSWORD } });
      user.deleted = true;
      changeClubsOf(user, world, (club) => club.leave(user));
      await world.addGuest(user);
    },
  },
  'block or unblock': {
    weight: 2,
    can: (user) => !isGuest(user),
    async run(user, world) {
      const other = world.pick(world.unbanned.filter((one) => one !== user));
      const params = { name: `@${other.id}` };
      if (user.blocked.delete(other))
        return user.player.api('DELETE /api/blocks/:name', { params });
      user.blocked.add(other);
      return user.player.api('PUT /api/blocks/:name', { params });
    },
  },

  'be banned': {
    weight: 2,
    can: (_, world) => world.unbanned.length > world.users.length - 2,
    run: (user, world) => setBanned(user, world, true),
  },
  'lift a ban': {
    weight: 2,
    can: (_, world) => world.users.some(({ banned }) => banned),
    run: (_, world) =>
      setBanned(world.pick(world.users.filter(({ banned }) => banned)), world, false),
  },
  'strike a run': {
    weight: 3,
    can: (_, world) => suspectsOf(world).all.length > 0,
    async run(_, world) {
      const { all, winning } = suspectsOf(world);
      const { user, tried, week } = world.pick(
        winning.length > 0 && world.chance() ? winning : all,
      );
      await moderate(world, { kind: 'strike', runId: tried.runId });
      tried.struck = true;
      for (const club of world.clubs) {
        const title = club.titleOf(user, week);
        club.recount(user, week);
        world.count('a title is struck', Boolean(title) && !club.titleOf(user, week));
      }
    },
  },
};
