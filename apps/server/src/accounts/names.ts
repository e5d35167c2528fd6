// Whether a name may be taken. It sees only new names, so existing accounts sign in as ever.
import { Refusal } from '@raiders/protocol';
import chinese from 'naughty-words/zh.json' with { type: 'json' };
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const words = (text: string) => text.trim().split(/\s+/);

/** Names and everyday words that the English patterns would find something in. */
const INNOCENT = words(`
  analy analia anali anand anusha anushka assa asse assi asso assu cockatoo cockburn cocktail cumber cummin
  dickens dickinson dickson dikshit fagan fu fukuda fukui fukuoka fukushima hancock hitchcock kshitij peacock
  penistone pussycat shiitake shitake shittim shitao shiting shitong fukang sussex essex wankel yamashita matsushita kinoshita`);

const english = englishDataset.build();
const ENGLISH = new RegExpMatcher({
  ...english,
  whitelistedTerms: [...(english.whitelistedTerms ?? []), ...INNOCENT],
  ...englishRecommendedTransformers,
});

/** On the list, but also ordinary words, names, or parts of them. */
const ORDINARY = words(`
  13. 13点 九游 交配 他奶奶 他妈 他娘 你全家 你妈 你娘 刚度 包皮 卵子 卖比 后庭 吹箫 处女 奶奶的熊 妈妈的 妈比
  娘的 密洞 射你 小鸡鸡 屁股 干七八 懒8 懒八 成人 打飞机 日你 日批 月经 机八 激情 玉杵 祖宗 私服 笨蛋 精子 老二
  老味 老母 花柳 肥西 贝肉 野鸡 靠北 靠母 靠爸 靠背 靠腰 鸡8 鸡八 鸡吧 几八 粉腸 硬膠 你老闆`);
/** Single characters are parts of too many words, but for these. The rest is newer than the list. */
const ALSO_ABUSE = words(
  '屄 屌 肏 婊 煞笔 沙比 傻b 草泥马 尼玛逼 cnm nmsl 脑残 智障 支那 黑鬼 去死 死全家',
);
const CHINESE = [
  ...chinese.filter((word) => [...word].length > 1 && !ORDINARY.includes(word)),
  ...ALSO_ABUSE,
].map((word) => word.toLowerCase());

const STAFF_ANYWHERE = words(`
  administrator moderator gamemaster treasureraiders
  管理员 管理員 版主 官方 客服 站长 站長 系统消息 系统通知 系統通知 运营团队 夺宝奇兵 奪寶奇兵`);
/** These are parts of ordinary words, like badminton and Stafford. */
const STAFF_ALONE = words(
  'admin admins mod mods staff official support system sysop gm 系统 系統 管理',
);

/** Digits and letters of other scripts that pass for Latin ones. */
const LOOK_ALIKES = new Map(
  [...'013457аеорсхіѕмο'].map((char, i) => [char, 'oieastaeopcxismo'[i]]),
);
const unmask = (text: string) => text.replace(/./gu, (char) => LOOK_ALIKES.get(char) ?? char);

export function isFitName(name: string): boolean {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '');
  const parts = plain
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u);
  const joined = parts.join('');
  const latinWords = [...parts, joined].flatMap((part) => [unmask(part), ...part.split(/[^a-z]+/)]);
  // Joining whole words would make new ones, so only a name that is spelled out is read joined.
  const spelledOut = parts.every((part) => part.length <= 2);
  return !(
    [...parts, ...plain.split(' ')].some((part) => ENGLISH.hasMatch(part)) ||
    (spelledOut && ENGLISH.hasMatch(joined)) ||
    CHINESE.some((word) => joined.replaceAll('妈妈', '·').includes(word)) ||
    STAFF_ANYWHERE.some((word) => unmask(joined).includes(word)) ||
    STAFF_ALONE.some((word) => word === joined || latinWords.includes(word))
  );
}

/** For any name or nickname that a player chooses, once it is parsed. */
export function vetName({ nameFilter }: { readonly nameFilter: boolean }, name: string): void {
  if (nameFilter && !isFitName(name)) throw new Refusal('name-unfit');
}
