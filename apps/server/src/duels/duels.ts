// Opening a duel, entering it, and turning it down.
import {
  countPairs,
  deal,
  headStartOf,
  headStartShares,
  parseBoard,
  raceLayout,
  rulesFor,
} from '@raiders/engine';
import { overLimit, Refusal, type InputOf, type DuelView } from '@raiders/protocol';
import { newsChanged, tell } from '../accounts/inbox.ts';
import { findPlayer } from '../accounts/players.ts';
import { areClubmates } from '../clubs/store.ts';
import type { Context } from '../context.ts';
import type { Sql } from '../db/sql.ts';
import type { Queries } from '../db/transaction.ts';
import { hasBlocked, relationOf } from '../friends/relations.ts';
import { openHeat, planTry, readHeat, type Heat } from '../heats/heats.ts';
import { readForm } from '../heats/rivals.ts';
import type { Matches } from '../matches/matches.ts';
import { startSolo } from '../matches/solo.ts';
import { newToken, secureRandom, sha256 } from '../ops/random.ts';
import { isOpen, lockDuel, type Duel } from './store.ts';
import { closeDuel } from './table.ts';

/** Every duel's board is a race's usual one, so that times compare from one to the next. */
const dealLayout = () => raceLayout('medium', 'still', secureRandom);
export const DUEL_PAIRS = countPairs(parseBoard(dealLayout().shape));

/** The share of the board that would even up a duel, and whether the player is the one to get it. */
export async function readHeadStart(context: Context, db: Sql, playerId: string, rivalId: string) {
  const forms = [await readForm(context, db, playerId), await readForm(context, db, rivalId)];
  const [mine = 0, theirs = 0] = headStartShares(
    forms.map((logSpeed) => (logSpeed === null ? undefined : { logSpeed })),
  );
  return mine || theirs ? { mine: mine > 0, share: mine || theirs } : null;
}

/** Whether two players last chose to even up their duels. Null if they have not chosen. */
export async function readEvenUp(db: Queries, a: string, b: string): Promise<boolean | null> {
  const last = await db.duel.findFirst({
    where: {
      evenUp: { not: null },
      OR: [
        { senderId: a, inviteeId: b },
        { senderId: b, inviteeId: a },
      ],
    },
    orderBy: { sentAt: 'desc' },
    select: { evenUp: true },
  });
  return last?.evenUp ?? null;
}

/** Why one player cannot send another a duel, if they cannot. */
export async function whyNotDuel(db: Queries, senderId: string, inviteeId: string) {
  const relation = await relationOf(db, senderId, inviteeId);
  if (relation === 'self') return 'yourself';
  if (relation === 'friends') return null;
  if (!(await areClubmates(db, senderId, inviteeId))) return 'not-friends';
  return relation === 'blocked' || (await hasBlocked(db, inviteeId, senderId)) ? 'blocked' : null;
}

export async function sendDuel(
  matches: Matches,
  senderId: string,
  { name, evenUp: asked, key = newToken() }: InputOf<'POST /api/duels'>['body'],
): Promise<{ id: string; matchId: string }> {
  const { context } = matches;
  const { db, clock, limits, feeds } = context;
  const inviteeId = name === undefined ? null : (await findPlayer(db.prisma, name)).id;
  // Whoever has the id can enter, so it is as hard to guess as the key.
  const id = sha256(`${senderId} ${key}`).slice(0, 16);

  const { matchId } = await startSolo(matches, senderId, async (tx) => {
    const repeated = await tx.try.findFirst({ where: { heatId: id, playerId: senderId } });
    if (repeated?.matchId) return { resume: repeated.matchId };
    const refusal = inviteeId && (await whyNotDuel(tx, senderId, inviteeId));
    if (refusal) throw new Refusal(refusal);
    if ((await tx.duel.count({ where: { senderId, ...isOpen(context) } })) >= limits.openDuels)
      throw overLimit('openDuels');

    const layout = dealLayout();
    const { board, solution } = deal(layout, secureRandom);
    const evenUp = inviteeId ? (asked ?? (await readEvenUp(tx, senderId, inviteeId))) : null;
    const offer =
      inviteeId && evenUp ? await readHeadStart(context, tx, senderId, inviteeId) : null;
    const headStart = headStartOf(solution, offer?.share ?? 0);

    const sentAt = new Date(clock.now());
    const closesAt = new Date(+sentAt + limits.duelMs);
    const heat = await openHeat(tx, { id, rules: rulesFor(layout), board, closesAt });
    await tx.duel.create({
      data: {
        id,
        isLink: !inviteeId,
        senderId,
        inviteeId,
        sentAt,
        evenUp,
        ...(offer && { headStart, headStartFor: offer.mine ? 'sender' : 'invitee' }),
      },
    });
    if (inviteeId) {
      await newsChanged(tx, [inviteeId], feeds);
      // The duel takes the place of a live challenge that went unanswered.
      await tx.news.deleteMany({
        where: { playerId: inviteeId, kind: 'missed-challenge', fromId: senderId },
      });
    }
    return planTry(context, tx, heat, {
      playerId: senderId,
      setup: { mode: 'duel', duel: id },
      headStart: offer?.mine ? headStart : [],
    });
  });
  return { id, matchId };
}

/** Why a player cannot start a try, if they cannot. A visitor has no id. */
export async function whyNotEnter(
  { clock, limits }: Context,
  db: Sql,
  { isLink, senderId, sender, inviteeId, closesAt, tries }: Duel,
  playerId = '',
): Promise<DuelView['refusal']> {
  if (tries.some((tried) => tried.playerId === playerId)) return 'duel-tried';
  const isSenderBanned = senderId !== null && !sender;
  if (+closesAt <= clock.now() || isSenderBanned) return 'duel-closed';
  if (!isLink && playerId !== inviteeId) return 'duel-private';
  if (tries.length >= limits.duelPlayers) return 'duel-full';
  if (!sender) return null;
  const isBlocked =
    (await hasBlocked(db, sender.id, playerId)) || (await hasBlocked(db, playerId, sender.id));
  return isBlocked ? 'blocked' : null;
}

export function enterDuel(
  matches: Matches,
  id: string,
  playerId: string,
): Promise<{ matchId: string }> {
  const { context } = matches;
  return startSolo(matches, playerId, async (tx) => {
    const duel = await lockDuel(tx, id);

    const mine = duel.tries.find((tried) => tried.playerId === playerId);
    if (mine?.matchId && !mine.outcome) return { resume: mine.matchId };
    const refusal = await whyNotEnter(context, tx, duel, playerId);
    if (refusal) throw new Refusal(refusal);

    if (!duel.isLink) await newsChanged(tx, [playerId], context.feeds);
    return planTry(context, tx, (await readHeat(tx, id)) as Heat, {
      playerId,
      setup: { mode: 'duel', duel: id },
      headStart: (duel.headStartFor === 'invitee' && duel.headStart) || [],
    });
  });
}

/** The sender of a friend's duel cannot call it off, or they would do so after each bad try. */
export function callOffDuel(context: Context, id: string, playerId: string): Promise<void> {
  const { db, clock, feeds } = context;
  return db.transaction(async (tx) => {
    const duel = await lockDuel(tx, id);
    const { isLink, senderId, inviteeId, closesAt, tries } = duel;
    if (playerId !== (isLink ? senderId : inviteeId)) throw new Refusal('duel-private');
    if (!isLink && tries.some((tried) => tried.playerId === playerId))
      throw new Refusal('duel-tried');
    if (+closesAt <= clock.now()) return;

    await closeDuel(context, tx, duel);
    if (isLink || !senderId) return;
    await tx.duel.update({ where: { id }, data: { declined: true } });
    const at = new Date(clock.now());
    await tell(
      tx,
      [{ playerId: senderId, kind: 'duel-declined', subject: id, fromId: playerId, at }],
      feeds,
    );
  });
}
