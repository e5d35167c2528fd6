export default { sun: 'Team Sun', moon: 'Team Moon', oasis: 'Team Oasis' };
