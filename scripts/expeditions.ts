// Plays expeditions with bots, and prints the tables in docs/difficulty.md.
import {
  CAMPS,
  expeditionAt,
  measureExpeditions,
  pairsWith,
} from '../packages/engine/src/expedition/trials.ts';
import { charmsOpenTo, PACES } from '../packages/engine/src/index.ts';

const RUNS = Number(process.argv[2] ?? 60);

for (const pace of PACES) {
  const { minutes, depth, deepest, deadEndRate } = measureExpeditions(pace, RUNS);
  const [low, median, high] = Object.values(minutes).map((value) => value.toFixed(1));
  console.log(
    `${pace}: ${median} min (${low} to ${high}), ${depth.toFixed(1)} boards, at most ${deepest},`,
    `a dead end on ${(100 * deadEndRate).toFixed(1)}% of boards`,
  );
}

for (const [name, camp] of Object.entries(CAMPS)) {
  const without = pairsWith(camp, null, RUNS);
  const gains = charmsOpenTo(expeditionAt(camp))
    .map((charm) => ({ charm, gain: Math.round(pairsWith(camp, charm, RUNS) - without) }))
    .sort((a, b) => b.gain - a.gain);
  console.log(`\n${name}: ${Math.round(without)} pairs with no new charm, and so many more with`);
  console.log(gains.map(({ charm, gain }) => `${charm} ${gain}`).join(', '));
}
