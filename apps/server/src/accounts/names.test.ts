import { expect, test } from 'vitest';
import { judgeName } from './names.ts';

const names = (text) => text.trim().split(/\s*[,\n]\s*/);
const isFitName = (name) => judgeName(name) !== 'unfit';

test('abuse is refused, however it is spelled', () => {
  const abusive = names(`
    傻逼, 傻 逼, 大傻B, 傻.逼123, 操你妈, 草泥马, 婊子, 王八蛋, nmsl
    fuck, FuCk you, fuuuck, f u c k, f.u.c.k, sh1t, ｆｕｃｋ, fück, Bitch99, asshole, BigCunt
    f u c k you, fu ckyou, xXfuckXx, xf u c kx, F_U_C_K_99, 𝐟𝐮𝐜𝐤, ꜰᴜᴄᴋ, xxshitxx, s h i t, sHiT, n1gg3r`);
  expect(abusive.filter(isFitName)).toEqual([]);
});

test('posing as staff is refused', () => {
  const posing = names(`
    管理员, 管 理 员, 超级管理员01, 官方客服, 版主小王, 系统, 夺宝奇兵, GM小李
    admin, Admin 2, admin123, TheAdmin, 4dm1n, аdmin, a.d.m.i.n, Moderator, Mod_Jo, Staff, Treasure Raiders
    a d m i n Jo, realadmin, xXaDmInXx, m o d, mode rator, S T A F F 1`);
  expect(posing.filter(isFitName)).toEqual([]);
});

test('ordinary names pass', () => {
  const ordinary = names(`
    小明, 王芳, 李娜, 张伟, 曹操, 奶茶, 牛奶糖, 老二, 小笨蛋, 处女座, 个性男孩, 性格好, 乳酪蛋糕, 柒月, 鳩山
    激情岁月, 成人之美, 日月经天, 姑娘的猫, 妈妈的宝贝, 逼真, 李刚, 买买提·艾力, 工商管理生, 手机8, 小鸡吧唧
    Ada Lovelace, Cassandra, Dickens, Hancock, Scunthorpe, Sussex, Essex Girl, Badminton Ben, Stafford, Modest Mo
    Ana Lopez, Anita, Titan, Assad, Hassan, Bass Player, Classic, Grape, Therapist, Peacock, Cocktail, Analyst
    Yamashita, Fukuda, Kshitij, Shiitake, Nasser, Cummings, Sigma, Raider 1, Treasure Hunter, Ash It, Penny
    O'Hara, José, İrem, Nguyễn Phúc, Мария, アン, محمد, Brave Camel 42, 勇敢的骆驼42, Shi Ting, Fu Kang, Sexton
    Harshit, Fukumoto, Van Dyke, Somporn, Pupil 455, 学生455, Elif Uçkun, G M Hopkins, Padmini, 上官方, Niger`);
  expect(ordinary.filter((name) => !isFitName(name))).toEqual([]);
});

test('only what a list objects to is left to the moderators', () => {
  expect(names('Van Dyke, Somporn, Big Dick, 小笨蛋').map(judgeName)).toEqual(
    Array(4).fill('doubtful'),
  );
  expect(names('Ada Lovelace, Pupil 455, 学生455, 王芳').map(judgeName)).toEqual(
    Array(4).fill('fit'),
  );
});
