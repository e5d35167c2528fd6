export default {
  title: 'Battles',
  steps: ['Link a purple pair', 'Tap to fire', 'It hits the leader'],
  effects: {
    sandstorm: 'Two more pairs',
    mirage: 'The board is mirrored',
    seal: 'No links for 2.5 s',
    amulet: 'Turns away the next hit',
  },
  rules:
    'You hold two at most. Tap a rival first to aim, or a teammate to give an amulet. After a hit you are safe for 5 s. Whoever is last and well behind has a tailwind: every fourth link earns an attack.',
  keys: { fire: 'Fire an attack', aim: 'Aim at the next player' },
  startsIn: (seconds: number) => `Starts in ${seconds}`,

  fire: (attack: string) => `Fire: ${attack}`,
  raise: 'Use the amulet',
  emptySlot: 'No attack. Link a purple pair to earn one',
  aim: (name: string) => `Aim at ${name}`,
  protect: (name: string) => `Give the amulet to ${name}`,
  earned: (attack: string) => `${attack} earned`,
  tailwind: 'Tailwind',
  handFull: 'You hold two already. Fire one!',

  incoming: (attack: string, name: string) => `${attack} from ${name}!`,
  turnedAway: 'Your amulet turned it away',
  putOff: 'It landed late, and so seals as well',

  attacks: 'Attacks',
  flying: (from: string, attack: string, to: string) => `${from} → ${to}: ${attack}`,
  landed: (from: string, attack: string, to: string) => `${from} hit ${to}: ${attack}`,
  warded: (from: string, attack: string, to: string) => `${to} blocked ${from}: ${attack}`,
  given: (from: string, to: string) => `${from} gave ${to} an amulet`,
  worn: (name: string) => `${name} put on an amulet`,
};
