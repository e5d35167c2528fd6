import { counted, ordinal } from './grammar.ts';

export default {
  teams: { sun: 'Team Sun', moon: 'Team Moon', oasis: 'Team Oasis' },
  racers: 'Racers',
  pairsLeft: (count: number) => `${counted(count, 'pair')} left`,
  headStart: (count: number) => `Head start: ${counted(count, 'pair')}`,
  away: 'Offline',
  gemsHidden: 'The gems stay hidden for now, so that nobody can pass on answers.',
  watching: 'Watching',

  ordinal,
  ahead: (name: string, count: number) => `${count} ahead of ${name}`,
  behind: (name: string, count: number) => `${count} behind ${name}`,
  level: (name: string) => `Tied with ${name}`,
  passed: (name: string) => `▲ You passed ${name}`,
  passedBy: (name: string) => `▼ Passed by ${name}`,
  finished: (place: number) => `${ordinal(place)} place!`,
  othersGoOn: 'The others race on. Let’s watch…',

  standings: 'Standings',
  youWin: 'You win!',
  wins: (name: string) => `${name} wins`,
  deadHeat: 'A dead heat!',
  reachedFirst: (time: string, name: string) =>
    `You cleared in ${time}, but ${name}’s finish reached the server first.`,
  tooLate: (time: string) =>
    `You cleared in ${time}, but that reached the server after the race had ended.`,
  void: 'Nobody moved, so this race does not count.',
  attacks: (sent: number, taken: number) => `Attacks: ${sent} fired, ${taken} taken`,
  replayOf: (name: string) => `Watch the replay: ${name}`,
};
