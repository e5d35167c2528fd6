export default {
  daily: 'One board a day, the same for everyone, and one ranked try.',
  sprint: 'Five fresh boards against the clock. How low can your average go?',
  waiting: 'Today’s board is waiting',
  scored: (score: string) => `Today: ${score} points`,
  streak: (days: number) => `${days}-day streak`,
  best: (time: string) => `Best average ${time}`,
};
