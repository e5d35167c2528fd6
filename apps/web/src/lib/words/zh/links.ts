import type en from '../en/links.ts';

export default {
  kinds: {
    neighbours: '相邻',
    straight: '直线',
    'one-turn': '拐一个弯',
    'two-turns': '拐两个弯',
    outside: '绕外圈',
  },
  seconds: (ms) => `${(ms / 1000).toFixed(1)} 秒`,
  slowest: '最慢',
  faster: (time) => `快了 ${time}`,
  slower: (time) => `慢了 ${time}`,
  same: '持平',
} satisfies typeof en;
