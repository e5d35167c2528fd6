import type en from '../en/sprint.ts';

export default {
  intro: '连打五盘，盘盘不同，没有道具，不能暂停。',
  rule: '去掉最快和最慢的一局，中间三局取平均。中途放弃的一局按最慢算。',
  example: '怎么算成绩',
  lastFive: '我最近的五局',
  fastest: '最快',
  slowest: '最慢',
  counts: '计入',
  gaveUp: '无成绩',
  run: (number) => `第 ${number} 局`,
  average: '平均用时',
  toGo: (runs) => `再打 ${runs} 局就有平均成绩`,
  start: '开始冲刺',
  next: '下一盘',
  resume: '继续这一局',
  stake: '这一局会按五局中最慢的算。',
  bestAverage: '最佳平均',
  bestRun: '最快单局',
  progress: '我的进步',
  thisWeek: '本周高手',
  trophies: (days) =>
    `每周前三名可获得奖杯，本周${days > 1 ? `还剩 ${days} 天` : '只剩不到一天'}。`,
  ahead: (seconds) => `比我的纪录快 ${seconds} 秒`,
  behind: (seconds) => `比我的纪录慢 ${seconds} 秒`,
  newBestRun: '刷新了最快单局！',
  newBestAverage: '刷新了最佳平均！',
} satisfies typeof en;
