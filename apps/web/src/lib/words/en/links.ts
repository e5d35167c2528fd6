export default {
  kinds: {
    neighbours: 'Neighbours',
    straight: 'Straight',
    'one-turn': 'One turn',
    'two-turns': 'Two turns',
    outside: 'Around the edge',
  },
  seconds: (ms: number) => `${(ms / 1000).toFixed(1)} s`,
  slowest: 'slowest',
  faster: (time: string) => `${time} faster`,
  slower: (time: string) => `${time} slower`,
  same: 'no change',
};
