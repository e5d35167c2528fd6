import type en from '../en/settings.ts';

export default {
  language: '语言',
  hearing: '声音与振动',
  sound: { label: '声音', note: '游戏里的所有声音。' },
  music: { label: '背景音乐', note: '每到一地，都有一支安静的曲子。' },
  silenced: '打开声音才能听到。',
  listen: '试听',
  vibration: { label: '振动', note: '每连一对，轻轻一震。' },
  noVibration: '这个浏览器不支持振动。',
  comfort: '玩得舒服',
  calm: { label: '减少动画', note: '画面不再滑动、闪烁或摇晃。' },
  contrast: { label: '高对比度', note: '黑底白牌，页面更清楚。' },
  byDevice: '已跟随设备的设置开启。',
  relaxed: { label: '休闲模式', note: '闯关不计时，成绩不上榜。' },
  kept: '这些设置只保存在当前浏览器里。',
} satisfies typeof en;
