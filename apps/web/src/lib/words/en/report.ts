export default {
  name: {
    title: 'Report this name',
    ask: 'Is it abusive, or does it pose as staff? A moderator will look at it.',
  },
  club: {
    title: 'Report the club’s name',
    ask: 'Is it abusive, or does it pose as official? A moderator will look at it.',
  },
  run: {
    title: 'Report this run',
    ask: 'Do you think that a program played it? A moderator will watch it.',
  },
  nickname: 'Report a nickname',
  send: 'Send report',
  sent: 'Thank you. A moderator will look.',
  errors: {
    'too-many-reports': 'You have sent many reports today. Try again tomorrow.',
    reportsPerAddressPerDay: 'Too many reports from your network today.',
  },
};
