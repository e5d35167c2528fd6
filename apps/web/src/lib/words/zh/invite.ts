import type en from '../en/invite.ts';

export default {
  code: '邀请码',
  codeHint: '也可粘贴邀请链接',
  badCode: '房间和派对的邀请码是 5 位字母或数字，俱乐部的是 10 位。',
  join: '加入',
  link: '邀请链接',
  qr: '邀请链接的二维码',
  otherAddress: '朋友打不开？换个地址试试',
  onLan: '这个链接在同一 Wi-Fi 或局域网内有效。邀请异地朋友的方法见 README。',
  localOnly: '这个链接只能在本机打开。让朋友加入的方法见 README。',
  secondPlayer: '以第二位玩家身份打开',
} satisfies typeof en;
