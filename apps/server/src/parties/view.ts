// What each viewer is sent of a party. The standings are worked out once, for all of them.
import type { PartyStanding, PartyView } from '@raiders/protocol';
import { partyPlayerOf, roundStandings, overallStandings } from './party.ts';
import type { Snapshot } from './store.ts';

const MOST_LEADERS = 8;
const PODIUM = 3;
const LATEST_FINISHERS = 5;

/** Until the podium, everybody is shown the better half or the first three, and never who is last. */
function publicStandings(standings: readonly PartyStanding[]): PartyStanding[] {
  const last = standings.at(-1)?.place;
  return standings
    .slice(0, Math.max(PODIUM, Math.ceil(standings.length / 2)))
    .filter(({ place }) => place === 1 || place !== last);
}

/** Returns the function that gives a player's view. */
export function viewsOf(code: string, { party, hostId, members }: Snapshot, now: number) {
  const { phase, settings, round, next, interrupted } = party;
  const present = members.filter(({ removed }) => !removed);
  const racers = phase.is === 'round' ? roundStandings(phase, members, now) : null;
  const standings =
    racers?.map(({ standing }) => standing) ?? (round > 0 ? overallStandings(party, members) : []);
  const shown = publicStandings(standings);
  const finished = (one: PartyStanding) => one.finishedMs !== undefined;
  const lastPlace = standings.at(-1)?.place;

  const shared: Omit<PartyView, 'hosting' | 'me'> = {
    code,
    phase: phase.is,
    settings,
    round,
    next,
    interrupted,
    hasVacancy: present.some(({ vacant }) => vacant),
    players: present.length,
    leftMs: 'endsAt' in phase ? phase.endsAt - now : undefined,
    leaders: shown.slice(0, MOST_LEADERS),
    climber: standings
      .filter(({ climbed = 0, place }) => climbed > 0 && place !== lastPlace)
      .sort((a, b) => (b.climbed ?? 0) - (a.climbed ?? 0))[0],
  };
  if (phase.is === 'round') {
    shared.race = {
      startsInMs: phase.startsAt - now,
      pairs: phase.pairs,
      racers: standings.length,
      links: standings.reduce((sum, { score }) => sum + score, 0),
      finished: standings.filter(finished).length,
      finishers: shown.filter(finished).slice(-LATEST_FINISHERS),
    };
  }
  if (phase.is === 'podium') {
    // Everybody who shares a medal is named, and a medal takes a point.
    shared.leaders = standings.filter(({ place, score }) => place <= PODIUM && score > 0);
    const wins = present.flatMap(({ nickname, wins }) => wins.map((win) => ({ ...win, nickname })));
    // Everybody could tie for first, so only one winner is shown for each round.
    shared.winners = [...new Map(wins.map((win) => [win.round, win])).values()].sort(
      (a, b) => a.round - b.round,
    );
  }
  const forPlayers = shared.race
    ? { ...shared, leaders: [], race: { ...shared.race, finishers: [] } }
    : shared;

  const memberOf = new Map(members.map((member) => [member.playerId, member]));
  const indexOf = new Map(standings.map(({ id }, index) => [id, index]));

  return (playerId: string | null): PartyView => {
    const member = playerId ? memberOf.get(playerId) : undefined;
    const standing = standings[indexOf.get(member?.id ?? '') ?? -1];
    const me = member && {
      ...partyPlayerOf(member),
      removed: member.removed,
      matchId: member.run?.matchId ?? null,
      standing,
      ahead: standing && standings[standing.place - 2],
    };
    const hosting = playerId !== null && playerId === hostId;
    const view = { ...(me && !hosting ? forPlayers : shared), hosting, me: me ?? null };
    if (!hosting) return view;
    const roster = present.map((one) => ({
      ...partyPlayerOf(one),
      points: one.points,
      vacant: one.vacant,
    }));
    return { ...view, roster };
  };
}
