import type { ErrorCode } from '@raiders/protocol';
import type en from '../en/offline.ts';

const REASONS: Partial<Record<ErrorCode, string>> = {
  'level-locked': '通过前一关后，这一局就会计入。',
  'board-unknown': '服务器上找不到这个棋盘。',
  'no-prop': '这一局用到了行囊里从未有过的道具。',
  conflict: '这一局已在别的设备上继续或放弃了。',
  'run-over': '这一局已在别的设备上结束了。',
  'not-your-seat': '这一局是别的玩家开的。',
  'not-found': '服务器上已经没有这一局了。',
  late: '这一局搁置超过了 30 天。',
};

export default {
  offline: '离线中',
  waiting: (count) => `${count} 局待上传`,
  lost: (count) => `${count} 局未计入`,
  title: '待上传的成绩',
  works: '没有网络，也能闯关、逛藏宝阁。星星和道具照拿，只是不上排行榜。',
  notCleared: '未过关',
  others: (count) => `还有 ${count} 局联网时开的游戏，操作尚未上传。`,
  willSend: '已存在本机，联网后自动上传。',
  keepOpen: '本机无法保存这些成绩，上传之前请不要关闭游戏。',
  nothingWaits: '没有待上传的成绩。',
  sent: '离线成绩已上传。',
  notCounted: (level) => `${level}的成绩没能计入。`,
  why: (code) => REASONS[code] ?? '这一局的操作与棋盘对不上。',
  dismiss: '清除未计入的记录',
  full: '本机存的成绩已满，联网上传后就能接着玩。',
  noStorage: '浏览器的存储空间已满或被禁用，暂时无法离线游玩。联网游玩不受影响。',
  needsServer: '这里需要联网。不过没有网络，也能继续闯关。',
  allNeedServer: '这些玩法需要联网',
  expedition: {
    name: '休闲远征',
    online: '去联网的远征',
    note: '这次远征只存在本机，不用联网，也不计成绩和奖励。',
    resume: (board) => `离线远征：第 ${board} 站`,
  },
  signOut: {
    title: '还有成绩没上传',
    lines: (count) => [
      `本机还有 ${count} 局没存进你的账号。`,
      '退出后，要在这里重新登录才会上传。',
    ],
    yes: '仍要退出',
    no: '先不退出',
  },
  install: {
    title: '把旅程带在身边',
    pitch: '把游戏添加到主屏幕，地铁里、飞机上都能接着闯关。',
    yes: '安装',
    no: '不用了',
    done: '知道了',
    byShare: '点“分享”，选“添加到主屏幕”，再趁有网时打开一次。',
    byMenu: '打开浏览器菜单，选“安装”或“添加到主屏幕”。',
    safari: '不添加的话，一周没来，Safari 就会清掉游戏数据。',
    signUp: '如果进度没有带过去，在那里点“登录”，再选“用另一台设备登录”。',
  },
} satisfies typeof en;
