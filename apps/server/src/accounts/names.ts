// Decides whether a new name is acceptable. Existing names are never checked again.
import { Refusal } from '@raiders/protocol';
import chinese from 'naughty-words/zh.json' with { type: 'json' };
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import type { Context } from '../context.ts';
import type { Tx } from '../db/transaction.ts';

const words = (text: string) => text.trim().split(/\s+/);

/**
 * Words that no real name contains, which are refused outright. `|` marks the edge of a word, and
 * `^` and `$` the ends of the name. The public lists below only queue a name for moderators, so
 * they need no exceptions.
 */
const ABUSE = words(`
  fuck fvck nigger |nigga faggot asshole arsehole cocksucker dickhead bullshit shithead sonofabitch
  |cunt cunt| |bitch |shit| |shitty| |whore| |slut| |twat| |wanker| |rapist| |hitler| |nmsl| |cnm|
  屄 肏 婊子 傻逼 傻b 煞笔 操你妈 操你媽 日你妈 干你娘 幹你娘 草泥马 尼玛逼 妈了个逼 他妈的 狗日的
  王八蛋 鸡巴 雞巴 贱人 强奸 脑残 智障 支那 黑鬼 死全家`);
const STAFF = words(`
  administrator moderator gamemaster treasureraiders
  |admin admin| |mod| |mods| |gm| |staff| |official| |sysop| ^mod$ ^gm$ ^support$ ^system$
  管理员 管理員 版主 客服 站长 站長 系统消息 系统通知 系統通知 运营团队 夺宝奇兵 奪寶奇兵
  ^官方 游戏官方 ^系统$ ^系統$ ^管理$`);

/** Digits, and letters of other scripts and styles, that pass for Latin ones. */
// prettier-ignore
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  a: '4аαᴀ', b: 'ʙ', c: 'сᴄ', d: 'ᴅ', e: '3еεᴇ', f: 'ꜰғ', g: '9ɢ', h: 'нʜ', i: '1ıіιɪ',
  k: 'кκᴋ', l: 'ʟ', m: 'мᴍ', n: 'ɴ', o: '0оοᴏ', p: 'рρ', r: 'ʀ', s: '5ѕꜱ', t: '7тτᴛ',
  u: 'υᴜ', x: 'х',
};

/** Builds a pattern that finds a word even if its letters are repeated, spaced out or disguised. */
function patternOf(entry: string): RegExp {
  const [, start, word = '', end] = /^([|^]?)(.+?)([|$]?)$/.exec(entry) ?? [];
  // A short word with spaces between its letters is probably somebody's initials.
  const gap = start === '|' && word.length < 4 ? '' : ' ?';
  const letters = [...word].map((char) => `[${char}${LOOK_ALIKES[char] ?? ''}]+`).join(gap);
  const before = start === '|' ? '(?<![a-z])x*' : start;
  const after = end === '|' ? 'x*(?![a-z])' : end;
  return new RegExp(`${before}${letters}${after}`, 'gu');
}
const ABUSE_PATTERNS = ABUSE.map(patternOf);
const PATTERNS = [...ABUSE_PATTERNS, ...STAFF.map(patternOf)];

/** Whether a match is only the end of one word and the start of the next, as in Elif Uçkun. */
const spansTwoWords = (text: string, { 0: found, index }: RegExpExecArray) =>
  found.split(' ').length === 2 && /^[a-z]{2}$/.test(text.slice(index - 1, index + 1));

const ENGLISH = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
const DOUBTFUL = [
  // Single characters are parts of too many words.
  ...chinese.filter((word) => [...word].length > 1).map((word) => word.toLowerCase()),
  ...words('admin official support 官方 系统 屌 婊 沙比 去死'),
];

/** A word that matches none of the `refused` patterns only makes the name doubtful. */
export function judgeName(name: string, refused = PATTERNS): 'fit' | 'doubtful' | 'unfit' {
  const plain = name.normalize('NFKD').replace(/[\p{M}\p{Cf}]/gu, '');
  // A capital letter may start a new word or just be styling, so try both readings.
  const readings = [plain, plain.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')].map((reading) =>
    (reading.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' '),
  );
  const found = readings.flatMap((text) =>
    PATTERNS.flatMap((pattern) =>
      [...text.matchAll(pattern)].map(
        (hit) => refused.includes(pattern) && !spansTwoWords(text, hit),
      ),
    ),
  );
  if (found.includes(true)) return 'unfit';

  // Digits are read as disguised letters only when they touch Latin letters.
  const parts = readings.flatMap((text) => text.split(/ |(?<![a-z\d])\d+(?![a-z\d])/));
  const doubtful =
    found.length > 0 ||
    parts.some((part) => ENGLISH.hasMatch(part) || DOUBTFUL.some((word) => part.includes(word)));
  return doubtful ? 'doubtful' : 'fit';
}

/** Refuses an unfit name or nickname, and queues a doubtful one for the moderators. */
export async function vetName(
  { nameFilter, clock }: Context,
  tx: Tx,
  playerId: string,
  name: string,
  isPartyNickname = false,
): Promise<void> {
  const verdict = nameFilter ? judgeName(name) : 'fit';
  if (verdict === 'unfit') throw new Refusal('name-unfit');
  if (verdict === 'fit') return;
  await tx.report.deleteMany({ where: { playerId, doubted: { not: null } } });
  await tx.report.create({
    data: {
      playerId,
      doubted: name,
      nickname: isPartyNickname ? name : null,
      at: new Date(clock.now()),
    },
  });
}

/** The same for a club, which may well be called "Staff room" or 客服部. */
export async function vetClubName(
  { nameFilter, clock }: Context,
  tx: Tx,
  clubId: string,
  name: string,
): Promise<void> {
  const verdict = nameFilter ? judgeName(name, ABUSE_PATTERNS) : 'fit';
  if (verdict === 'unfit') throw new Refusal('name-unfit');
  await tx.report.deleteMany({ where: { clubId, doubted: { not: null } } });
  if (verdict === 'doubtful')
    await tx.report.create({ data: { clubId, doubted: name, at: new Date(clock.now()) } });
}
