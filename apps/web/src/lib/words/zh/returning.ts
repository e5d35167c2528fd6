import type en from '../en/returning.ts';

export default {
  already: '我以前玩过',
  pitch: '先找回自己的身份，成绩才会算在你名下。',
  byDevice: '用另一台设备登录',
  byPassword: '用密码登录',
  names: { WeChat: '微信', Android: '安卓' },
  unknownDevice: '未知设备',
  thisApp: '这个应用',
  inApp: (app) => `你是在${app}里打开的，这里读不到浏览器里的进度。`,
  howToLeave: '点屏幕角上的 ⋯ 或 ⋮，再选“在浏览器打开”。',
  toBrowser: '到浏览器里接着玩',
} satisfies typeof en;
