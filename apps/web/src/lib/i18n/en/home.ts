export default {
  tagline: 'Link gems along the Silk Road',
  start: 'Start the journey',
  continue: 'Continue the journey',
  treasure: 'The treasure is yours',
  stars: 'Stars',
  menu: 'Main menu',
  map: 'Map',
  together: 'Play together',
  challenges: 'Challenges',
  leaderboards: 'Leaderboards',
  collection: 'Collection',
  howToPlay: 'How to play',
};
