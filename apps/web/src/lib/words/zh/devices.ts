import type en from '../en/devices.ts';

export default {
  title: '我的设备',
  kinds: { phone: '手机', tablet: '平板', computer: '电脑' },
  thisOne: '本机',
  used: (when) => `上次使用：${when}`,
  showAll: (count) => `显示全部 ${count} 台`,
  signOut: (device) => `退出登录：${device}`,
  sure: '让这台设备退出登录？',
  signOutOther: (device) => `${device} 需要重新登录才能继续玩。`,
  signOutGuest: '进度会留在你的其他设备上，再回来时需要新的登录码。',
  isNew: (date) =>
    `这是新添加的设备。${date}之前可以照常玩，但不能添加设备、让其他设备退出或重设忘记的密码。`,
  isNewGuest: (date) => `这是新添加的设备。${date}之前，请在给你登录码的那台设备上注册和管理设备。`,
  unlock: '输入密码，不用等',
  confirm: '确认',

  add: '添加设备',
  scan: '用另一台设备扫一扫。',
  orType: '也可以在那台设备上打开游戏，点“登录”，选“用另一台设备登录”，然后输入：',
  qr: '用于登录的二维码',
  secret: (time) => `只能用一次，还剩 ${time}。不要发给别人。`,
  expired: '登录码已过期。',
  another: '换一个登录码',
  added: (device) => `${device} 已登录。`,
  done: '完成',

  steps: ['在另一台设备上点你的头像', '选择“添加设备”', '扫码，或在这里输入登录码'],
  code: '登录码',
  next: '继续',
  isThisYou: '这是你吗？',
  itsMe: '是我，登录',
  notMe: '这不是我',
  ownOnly: '只使用你自己设备上的登录码。',
  sameDevice: '这台设备已经登录了，请在另一台设备上使用这个登录码。',
  orCopy: '也可以复制链接，粘贴到浏览器里。',
  linkSecret: '五分钟内谁打开这个链接，谁就能登录，不要发给别人。',
  copyLink: '复制链接',
  otherAccount: (mine, theirs) =>
    `你已登录为 ${mine}。两个账号不能合并，退出登录后才能换成 ${theirs}。`,
  otherGuest: (mine) =>
    `你已登录为 ${mine}。想把这位游客的进度带过来，请在游客的设备上使用本机的登录码。`,
  showMine: '显示我的登录码',
  games: (count) => `${count} 局`,
  stars: (count) => `${count} 颗星`,
  clubs: (count) => `${count} 个俱乐部`,
} satisfies typeof en;
