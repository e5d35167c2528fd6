export default {
  map: 'Map',
  chapter: (number: number) => `Chapter ${number}`,

  play: 'Play',
  relaxed: 'Relaxed: no clock',
  restartRelaxed: 'Restart with no clock',
  restartTimed: 'Restart with the clock',
  newProp: (prop: string) => `New power-up: ${prop}`,
  locked: (level: string) => `The road does not reach here yet. ${level} is waiting for you.`,
  unknown: 'There is no such level on the map.',
};
