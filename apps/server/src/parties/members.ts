// Who is at a party, and under what name. Callers hold the lock on the party.
import { randomInt } from 'node:crypto';
import { GEM_COUNT, type Player } from '@raiders/engine';
import { nameKey, parseName, Refusal, type Language } from '@raiders/protocol';
import { guestName } from '../accounts/guests.ts';
import { vetName } from '../accounts/names.ts';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { Tx } from '../db/transaction.ts';
import { hasBlocked } from '../friends/relations.ts';
import { MATCHES } from '../matches/store.ts';
import { newId } from '../ops/random.ts';
import type { Party } from './party.ts';
import { lockParty } from './store.ts';

const BOTS_AT_ONCE = 5;

/**
 * Seats a player, or gives them a place that the host has handed back. For a member it changes the
 * nickname in the lobby, and otherwise nothing, so a second tap or a reload does no harm.
 */
export async function join(
  context: Context,
  tx: Tx,
  code: string,
  { party, hostId }: { party: Party; hostId: string | null },
  { id: playerId, avatar }: Player,
  typed: string,
): Promise<void> {
  const { taken, mine, vacancy } = await readAdmission(tx, code, playerId, typed);
  if (mine?.removed || (!mine && hostId && (await hasBlocked(tx, hostId, playerId))))
    throw new Refusal('not-welcome');
  if (vacancy) return takeOver(context, tx, code, vacancy, playerId);

  const { generatedNames } = party.settings;
  async function chooseNickname() {
    const nickname = parseName(typed);
    if (nameKey(nickname) !== mine?.nameKey && taken.has(nameKey(nickname)))
      throw new Refusal('name-taken');
    await vetName(context, tx, playerId, nickname, true);
    return nickname;
  }
  if (mine) {
    if (party.phase.is === 'lobby' && !generatedNames && typed.trim())
      await rename(tx, code, mine.id, await chooseNickname());
    return;
  }
  if (party.phase.is === 'podium') throw new Refusal('party-over');
  if (party.settings.locked) throw new Refusal('party-locked');
  if (taken.size >= context.limits.partyPlayers) throw new Refusal('party-full');
  const nickname = generatedNames ? generateName(party.language, taken) : await chooseNickname();
  await insertMember(tx, code, playerId, nickname, avatar);
}

/**
 * Gives a player a vacant place, with its points and any board in play. They lose any other place.
 */
async function takeOver(
  { feeds }: Context,
  tx: Tx,
  code: string,
  id: string,
  playerId: string,
): Promise<void> {
  await tx.partyMember.deleteMany({ where: { code, playerId, id: { not: id } } });
  const { matchId } = await tx.partyMember.update({
    where: { code_id: { code, id } },
    data: { playerId, vacant: false },
  });
  if (!matchId) return;
  await tx.run.updateMany({ where: { matchId }, data: { playerId } });
  feeds.changed(tx, MATCHES, matchId);
}

const rename = (tx: Tx, code: string, id: string, nickname: string) =>
  tx.partyMember.update({
    where: { code_id: { code, id } },
    data: { nickname, nameKey: nameKey(nickname) },
  });

/** For a moderator. In each party the player gets `name` if it is free there, or else a made-up one. */
export async function replaceNicknames(
  tx: Tx,
  playerId: string,
  nicknames: string[],
  name?: string,
): Promise<void> {
  const members = await tx.partyMember.findMany({
    where: { playerId, nameKey: { in: nicknames.map(nameKey) } },
  });
  for (const { code, id } of members) {
    const { party } = await lockParty(tx, code);
    const { taken } = await readAdmission(tx, code);
    await rename(
      tx,
      code,
      id,
      name && !taken.has(nameKey(name)) ? name : generateName(party.language, taken),
    );
  }
}

export async function addBots({ limits }: Context, tx: Tx, code: string, party: Party) {
  const { taken } = await readAdmission(tx, code);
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

/** Unless they may return, a player's row stays to keep them out. Their nickname is free again. */
export async function remove(tx: Tx, code: string, id: string, mayReturn = false): Promise<void> {
  await tx.partyMember.deleteMany({ where: { code, id, ...(!mayReturn && { playerId: null }) } });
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

/** Copies the members to a new party, without their points. The removed stay out, as do the banned. */
export async function copyMembers(tx: Tx, from: string, to: string): Promise<void> {
  await tx.$executeRaw`
    INSERT INTO "PartyMember" (code, id, "playerId", nickname, "nameKey", avatar, removed)
    SELECT ${to}, id, "playerId", nickname, "nameKey", avatar, removed
    FROM "PartyMember" WHERE code = ${from} AND NOT EXISTS (SELECT FROM "Player" WHERE id = "playerId" AND banned)
    ORDER BY serial`;
}

interface AdmissionRow {
  keys: string | null;
  mine: [{ id: string; nameKey: string; removed: boolean }] | null;
  /** The place that has been handed back under the typed nickname. */
  vacancy: string | null;
}

async function readAdmission(tx: Tx, code: string, playerId = '', typed = '') {
  const [{ keys, mine, vacancy }] = await tx.$queryRaw<[AdmissionRow]>(prepared`
    SELECT string_agg("nameKey", chr(10)) FILTER (WHERE NOT removed) AS keys,
      json_agg(json_build_object('id', id, 'nameKey', "nameKey", 'removed', removed)) FILTER (WHERE "playerId" = ${playerId}) AS mine,
      min(id) FILTER (WHERE vacant AND NOT removed AND "nameKey" = ${nameKey(typed)}) AS vacancy
    FROM "PartyMember" WHERE code = ${code}`);
  return { taken: new Set(keys?.split('\n')), mine: mine?.[0], vacancy };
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
