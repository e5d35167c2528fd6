import type en from '../en/rating.ts';

export default {
  rating: '等级分',
  toNext: (points, tier) => `再得 ${points} 分晋级「${tier}」`,
  top: '已是最高段位',
  provisional: (races) => `再赛 ${races} 场完成定级`,
  placed: '定级完成！',
  newTier: '晋级了！',
  reached: (rating) => `你的等级分已达到 ${rating}。`,
  onward: '继续',
} satisfies typeof en;
