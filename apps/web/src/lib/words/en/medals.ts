export default {
  title: 'Medals',
  names: { bronze: 'Bronze', silver: 'Silver', gold: 'Gold', master: 'Master' },
  toWin: (medal: string, time: string) => `${medal} medal: under ${time}`,
  won: (medal: string, time: string) => `${medal} medal, won: under ${time}`,
  justWon: (medal: string) => `${medal} medal!`,
  next: (medal: string, time: string) => `Next medal: ${medal}, under ${time}`,
};
