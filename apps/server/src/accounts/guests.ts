// Making guests, and naming them.
import { randomInt } from 'node:crypto';
import { GEM_COUNT, type Player } from '@raiders/engine';
import { parseName, Refusal, type Language } from '@raiders/protocol';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { SqlTx, Tx } from '../db/transaction.ts';
import { newId } from '../ops/random.ts';
import type { Lifecycle } from './lifecycle.ts';
import { vetName } from './names.ts';
import { toPlayer } from './players.ts';

const GUEST_WORDS: Record<Language, { traits: string; animals: string; gap: string }> = {
  en: {
    traits: 'Brave Swift Lucky Clever Merry Gentle Bold Starry Golden Jade Nimble Sunny',
    animals: 'Camel Falcon Fox Panda Crane Tiger Gazelle Otter Lynx Yak Pony Owl',
    gap: ' ',
  },
  zh: {
    traits: '勇敢的 飞快的 幸运的 机灵的 快乐的 温柔的 大胆的 追星的 金色的 寻宝的 灵巧的 爱笑的',
    animals: '骆驼 猎鹰 狐狸 熊猫 仙鹤 老虎 羚羊 水獭 雪豹 牦牛 小马 孔雀',
    gap: '',
  },
};

function pickWord(words: string): string {
  const list = words.split(' ');
  return list[randomInt(list.length)] as string;
}

export function guestName(language: Language): string {
  const { traits, animals, gap } = GUEST_WORDS[language];
  return [pickWord(traits), pickWord(animals), randomInt(10, 100)].join(gap);
}

export async function createGuest(
  { clock }: Context,
  tx: SqlTx,
  language: Language,
): Promise<Player> {
  const guest = { id: newId(), name: guestName(language), avatar: randomInt(1, GEM_COUNT + 1) };
  await tx.$executeRaw(prepared`
    INSERT INTO "Player" (id, name, avatar, "createdAt")
    VALUES (${guest.id}, ${guest.name}, ${guest.avatar}, ${new Date(clock.now())})`);
  return { ...guest, guest: true };
}

export async function setNickname(
  context: Context,
  tx: Tx,
  lifecycle: Lifecycle,
  id: string,
  typed: string,
): Promise<Player> {
  const data = { name: parseName(typed), nicknamed: true };
  const [guest] = await tx.player.updateManyAndReturn({ where: { id, nameKey: null }, data });
  if (!guest) throw await notAGuestError(tx, id);
  await vetName(context, tx, id, data.name);
  await lifecycle.renamed(tx, id);
  return toPlayer(guest);
}

export async function notAGuestError(tx: Tx, id: string): Promise<Refusal> {
  const accounts = await tx.player.count({ where: { id, nameKey: { not: null } } });
  return new Refusal(accounts > 0 ? 'already-account' : 'no-session');
}
