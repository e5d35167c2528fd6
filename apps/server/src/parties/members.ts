// Who is at a party, and under what name. Callers hold the lock on the party.
import { randomInt } from 'node:crypto';
import { GEM_COUNT, type Player } from '@raiders/engine';
import { nameKey, parseName, Refusal, type Language } from '@raiders/protocol';
import { vetName } from '../accounts/names.ts';
import { guestName } from '../accounts/players.ts';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';
import { hasBlocked } from '../friends/relations.ts';
import { newId } from '../ops/random.ts';
import type { Party } from './party.ts';

const BOTS_AT_ONCE = 5;

/** Does nothing for an existing member, so a second tap or a reload changes nothing. */
export async function join(
  context: Context,
  tx: Tx,
  code: string,
  { party, hostId }: { party: Party; hostId: string | null },
  { id: playerId, avatar }: Player,
  typed: string,
): Promise<void> {
  const { taken, mine } = await readAdmission(tx, code, playerId);
  if (mine === 'in') return;
  if (mine === 'removed' || (hostId && (await hasBlocked(tx, hostId, playerId))))
    throw new Refusal('not-welcome');
  if (party.phase.is === 'podium') throw new Refusal('party-over');
  if (party.settings.locked) throw new Refusal('party-locked');
  if (taken.size >= context.limits.partyPlayers) throw new Refusal('party-full');

  const { generatedNames } = party.settings;
  const nickname = generatedNames ? generateName(party.language, taken) : parseName(typed);
  if (!generatedNames) await vetName(context, tx, playerId, nickname);
  if (!generatedNames && taken.has(nameKey(nickname))) throw new Refusal('name-taken');
  await insertMember(tx, code, playerId, nickname, avatar);
}

export async function addBots({ limits }: Context, tx: Tx, code: string, party: Party) {
  const { taken } = await readAdmission(tx, code, '');
  const count = Math.min(BOTS_AT_ONCE, limits.partyPlayers - taken.size);
  if (count <= 0) throw new Refusal('party-full');
  for (let added = 0; added < count; added++)
    await insertMember(
      tx,
      code,
      null,
      generateName(party.language, taken),
      randomInt(GEM_COUNT) + 1,
    );
}

/** A player's row stays, to keep them out. Their nickname is free again. */
export async function remove(tx: Tx, code: string, id: string): Promise<void> {
  await tx.partyMember.deleteMany({ where: { code, id, playerId: null } });
  await tx.partyMember.updateMany({ where: { code, id }, data: { removed: true } });
}

export async function generateAllNames(tx: Tx, code: string, language: Language): Promise<void> {
  const taken = new Set<string>();
  const members = await tx.partyMember.findMany({ where: { code }, select: { id: true } });
  const renamed = members.map(({ id }) => {
    const nickname = generateName(language, taken);
    return { id, nickname, nameKey: nameKey(nickname) };
  });
  await tx.$executeRaw`
    UPDATE "PartyMember" m SET nickname = fresh.nickname, "nameKey" = fresh."nameKey"
    FROM jsonb_to_recordset(${JSON.stringify(renamed)}::jsonb) AS fresh(id text, nickname text, "nameKey" text)
    WHERE m.code = ${code} AND m.id = fresh.id`;
}

/** Copies the members, including the removed ones, to a new party, without their points. */
export async function copyMembers(tx: Tx, from: string, to: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "PartyMember" (code, id, "playerId", nickname, "nameKey", avatar, removed)
    SELECT ${to}, id, "playerId", nickname, "nameKey", avatar, removed
    FROM "PartyMember" WHERE code = ${from} ORDER BY serial`;
}

async function readAdmission(tx: Tx, code: string, playerId: string) {
  const [row] = await tx.$queryRaw<{ keys: string | null; removed: boolean | null }[]>(prepared`
    SELECT string_agg("nameKey", chr(10)) FILTER (WHERE NOT removed) AS keys,
      bool_or(removed) FILTER (WHERE "playerId" = ${playerId}) AS removed
    FROM "PartyMember" WHERE code = ${code}`);
  const removed = row?.removed ?? null;
  const mine = removed === null ? 'new' : removed ? 'removed' : 'in';
  return { taken: new Set(row?.keys?.split('\n')), mine };
}

async function insertMember(
  tx: Tx,
  code: string,
  playerId: string | null,
  nickname: string,
  avatar: number,
) {
  await tx.$executeRaw(prepared`
    INSERT INTO "PartyMember" (code, id, "playerId", nickname, "nameKey", avatar)
    VALUES (${code}, ${newId()}, ${playerId}, ${nickname}, ${nameKey(nickname)}, ${avatar})`);
}

/** Generates a name that is not in `taken`, and adds it there. */
function generateName(language: Language, taken: Set<string>): string {
  let name: string;
  do name = guestName(language);
  while (taken.has(nameKey(name)));
  taken.add(nameKey(name));
  return name;
}
