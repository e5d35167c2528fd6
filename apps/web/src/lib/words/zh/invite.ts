import type en from '../en/invite.ts';

export default {
  code: '邀请码',
  codeHint: '也可粘贴邀请链接',
  badCode: '这不是邀请码。房间和派对的是 5 位，俱乐部的是 10 位，都不含元音字母、0 和 1。',
  join: '加入',
  link: '邀请链接',
  qr: '邀请链接的二维码',
  otherAddress: '朋友打不开？换个地址试试',
  onLan: '这个链接只在同一 Wi-Fi 或局域网内有效。',
  localOnly: '这个链接只能在本机打开。让朋友加入的方法见 README。',
  secondPlayer: '以第二位玩家身份打开',
} satisfies typeof en;
