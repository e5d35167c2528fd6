export default {
  oneMinute: 'A one-minute drill',
  steps: ['Find a link', 'See its path, and go on', 'Missed ones come back'],
  own: 'These are moments when you stalled in your recent games, with more of the kinds that cost you most. Nothing here is ranked.',
  dealt:
    'These positions are dealt for you. Once you have played, they come from your own games. Nothing here is ranked.',
  start: 'Start the drill',
  again: 'Another minute',
  find: 'Find a link',
  showMe: 'Show me',
  comesBack: 'back later',
  result: 'Your drill',
  found: (count: number): string => (count === 1 ? 'link found' : 'links found'),
  missed: (count: number) => `${count} missed, and will come back`,
  trends: 'Am I getting faster?',
  trendsNote: 'Your usual time for each kind in your last drill, against the drills before it.',
};
