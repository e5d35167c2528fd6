import { PartySetup, type SetupOf } from '@raiders/protocol';
import { reach } from '../awards/goals.ts';
import type { Context } from '../context.ts';
import { handleDeadlines } from '../db/deadlines.ts';
import type { Tx } from '../db/transaction.ts';
import type { Mode } from '../mode.ts';
import { definePartyFeed } from './feed.ts';
import { replaceNicknames } from './members.ts';
import { Parties } from './parties.ts';
import { partyRoutes } from './routes.ts';
import { PARTIES } from './store.ts';

/** A crowd on one board, round after round. It earns no rank outside the party. */
export const party: Mode<SetupOf<'party'>> = {
  setup: PartySetup,
  yieldsTo: 'nothing',
  // These count matches, since a party's own points are deleted with it.
  awards: {
    'lantern-night': reach(3)`SELECT count(*) FROM played WHERE mode = 'party'`,
    'life-of-the-party': reach(15)`SELECT count(*) FROM played WHERE mode = 'party' AND cleared`,
  },

  serve({ context, route, matches }) {
    const parties = new Parties(matches);
    definePartyFeed(parties);
    partyRoutes(route, parties);
    handleDeadlines(
      context,
      'Advancing a party',
      { table: 'Party', key: 'code', dueAt: 'dueAt' },
      (code) => parties.advance(code),
    );
  },

  // A board is hidden until its round has been scored, since the other players have the same one.
  async mayWatch({ db }, { id }) {
    return (await db.prisma.partyMember.count({ where: { matchId: id } })) === 0;
  },

  hiddenAs: 'round-hidden',

  // Anybody with the party's link can open its replays, and knows its players by nickname only.
  async aliasOf(db, { setup: { code }, runs: [run] }) {
    const wins = { array_contains: [{ runId: run?.id }] };
    const member = await db.partyMember.findFirst({
      where: {
        code,
        removed: false,
        player: { banned: false },
        OR: [{ playerId: run?.playerId ?? '' }, { wins }],
      },
    });
    return member && { id: member.id, name: member.nickname, avatar: member.avatar, guest: true };
  },

  // A profile would tell who is behind a nickname.
  isPrivate: true,

  outlivesPlayer: false,

  async merge(context, tx, guestId, accountId) {
    await touchPartiesOf(tx, guestId, context);
    await tx.party.updateMany({ where: { hostId: guestId }, data: { hostId: accountId } });
    await tx.partyMember.updateMany({
      where: { playerId: guestId, party: { members: { none: { playerId: accountId } } } },
      data: { playerId: accountId },
    });
  },
  renamed: touchPartiesOf,
  replaceNicknames,
  forget: (context, tx, playerId) => touchPartiesOf(tx, playerId, context),

  export: async (db, playerId) => ({
    partiesHosted: await db.party.findMany({
      where: { hostId: playerId },
      select: { code: true, state: true },
    }),
    partiesJoined: await db.partyMember.findMany({
      where: { playerId },
      select: { code: true, nickname: true, points: true, wins: true },
    }),
  }),
};

/** Makes the views of a player's parties refresh. */
async function touchPartiesOf(tx: Tx, playerId: string, context?: Context): Promise<void> {
  const touched = await tx.$queryRaw<{ code: string }[]>`
    UPDATE "Party" SET version = version + 1 WHERE code IN (
      SELECT code FROM "PartyMember" WHERE "playerId" = ${playerId}
      UNION SELECT code FROM "Party" WHERE "hostId" = ${playerId}
    ) RETURNING code`;
  for (const { code } of touched) context?.feeds.changed(tx, PARTIES, code);
}
