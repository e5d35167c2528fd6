import type { Achievement, Look } from '@raiders/protocol';

const achievements: Record<Achievement, { title: string; task: (goal: string) => string }> = {
  'first-steps': { title: 'First Steps', task: () => 'Clear a level' },
  'first-relic': { title: 'Relic Hunter', task: (goal) => `Clear all ${goal} levels of Xi’an` },
  'open-sesame': { title: 'Open Sesame', task: () => 'Clear every level, and open the vault' },
  unhurried: { title: 'Unhurried', task: (goal) => `Clear ${goal} levels with no clock` },
  brilliant: { title: 'Brilliant Cut', task: (goal) => `Win three stars on ${goal} levels` },
  'starry-sky': { title: 'Starry Sky', task: (goal) => `Win all ${goal} stars` },
  'past-the-guardian': {
    title: 'Past the Guardian',
    task: (goal) => `Clear ${goal} boards in one expedition`,
  },
  'far-horizon': {
    title: 'Far Horizon',
    task: (goal) => `Clear ${goal} boards in one expedition with the clock`,
  },
  'thousand-links': { title: 'The Long Chain', task: (goal) => `Make ${goal} links` },
  'on-a-roll': { title: 'On a Roll', task: (goal) => `Earn ${goal} combo points in one game` },
  flawless: {
    title: 'Flawless Jade',
    task: (goal) => `Clear ${goal} boards with no power-up and no pause`,
  },
  daybreak: { title: 'Daybreak', task: () => 'Clear a daily board' },
  'seven-suns': {
    title: 'Seven Suns',
    task: (goal) => `Play the daily board ${goal} days in a row`,
  },
  almanac: { title: 'Almanac', task: (goal) => `Clear the daily boards of ${goal} days` },
  'warmed-up': { title: 'Warmed Up', task: (goal) => `Finish ${goal} sprint runs` },
  'fleet-footed': {
    title: 'Fleet-Footed',
    task: (goal) => `Finish ${goal} sprint runs in under 90 seconds each`,
  },
  'on-the-podium': { title: 'On the Podium', task: () => 'End a week in the sprint’s top three' },
  'first-win': { title: 'First Flag', task: () => 'Win a race' },
  champion: { title: 'Winning Ways', task: (goal) => `Win ${goal} races` },
  'giant-slayer': { title: 'Giant Slayer', task: () => 'Clear a race before an expert bot' },
  'storm-rider': { title: 'Storm Rider', task: (goal) => `Win ${goal} battles` },
  'shoulder-to-shoulder': { title: 'Side by Side', task: (goal) => `Win ${goal} races in a team` },
  'ghost-hunter': { title: 'Ghost Hunter', task: () => 'Beat a ghost from a replay' },
  'lantern-night': { title: 'Lantern Night', task: (goal) => `Play ${goal} rounds at parties` },
  'life-of-the-party': {
    title: 'Life of the Party',
    task: (goal) => `Clear ${goal} boards at parties`,
  },
};

const looks: Record<Look, string> = {
  celadon: 'Celadon',
  porcelain: 'Porcelain',
  papyrus: 'Papyrus',
  'rose-stone': 'Rose stone',
  gilt: 'Gilt',
  silk: 'Red silk',
  pearls: 'Pearls',
  bamboo: 'Bamboo',
  embers: 'Embers',
  'milky-way': 'Milky Way',
  coin: 'Old coin',
  lotus: 'Lotus',
  'star-tile': 'Star tile',
  wings: 'Falcon wings',
  crown: 'Tiara',
};

export default {
  tabs: { gems: 'Gems', looks: 'Looks', achievements: 'Achievements' },
  gemsMet: (count: number, most: number) => `${count} of ${most} gems found`,
  unmet: 'Not found yet',

  looks,
  kinds: { face: 'Tile faces', trail: 'Link trails', frame: 'Avatar frames' },
  plain: { face: 'Ivory', trail: 'Lamplight', frame: 'Gold ring' },
  pitch: 'Stars open these, and are not spent. Rivals see what you wear.',
  nextAt: (missing: number) =>
    `${missing} more ${missing === 1 ? 'star opens' : 'stars open'} the next`,
  allOpen: 'All are yours',
  needs: (stars: number) => `needs ${stars} stars`,
  locked: (look: string, stars: number) => `${look} opens at ${stars} stars.`,
  opened: (look: string) => `New look in your collection: ${look}`,

  achievements,
  groups: {
    journey: 'The journey',
    expedition: 'The expedition',
    skill: 'Skill',
    challenges: 'Daily board and sprint',
    together: 'Together',
  },
  earned: (count: number, most: number) => `${count} of ${most} earned`,
  done: 'Earned',
  achieved: (title: string) => `Achievement: ${title}`,
  many: (count: number) => `${count} new things are in your collection`,
  errors: { 'look-locked': 'That takes more stars.' },
};
