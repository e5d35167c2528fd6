// The long round of the fault suite: npm run faults -- --count 200 --seed 1
import { parseArgs } from 'node:util';
import { FAULTS, type FaultName } from '../tests/cluster/faults.ts';
import { playRound } from '../tests/cluster/round.ts';

/** Players must be moving again this soon. A test would be at the mercy of its machine's load. */
const RECOVERY_MS: Partial<Record<FaultName, number>> = {
  'kill -9 a node': 3000,
  'stall connections': 4000,
};

const { values } = parseArgs({
  options: { count: { type: 'string', default: '200' }, seed: { type: 'string', default: '1' } },
});
if (!/^[1-9]\d*$/.test(values.count) || !/^\d+$/.test(values.seed)) {
  console.error('--count takes a whole number from 1, and --seed one from 0.');
  process.exit(1);
}
const [count, seed] = [Number(values.count), Number(values.seed)];

function figuresOf(waits: number[]) {
  const sorted = waits.map(Math.round).sort((a, b) => a - b);
  return {
    reconnections: sorted.length,
    'median ms': sorted[sorted.length >> 1] ?? 0,
    'longest ms': sorted.at(-1) ?? 0,
  };
}

const { blows, races, links, problems, ...played } = await playRound({
  count,
  seed,
  onBlow: ({ fault, waits }, number) =>
    console.log(`${number}/${count} ${fault}: longest wait ${figuresOf(waits)['longest ms']} ms`),
});

for (const { fault, waits } of blows) {
  const slowest = Math.round(Math.max(...waits));
  if (slowest > (RECOVERY_MS[fault] ?? Infinity))
    problems.push(`${fault}: a player waited ${slowest} ms`);
}

const rows = Object.keys(FAULTS).map((name) => {
  const dealt = blows.filter(({ fault }) => fault === name);
  return [name, { times: dealt.length, ...figuresOf(dealt.flatMap(({ waits }) => waits)) }];
});
console.table(Object.fromEntries(rows));
console.log(`Seed ${seed}: ${races} races, ${links} links, ${problems.length} problems`);
console.log(
  `Among them: ${played.duelTries} tries at duels, ${played.clubTries} daily tries in clubs, and ${played.rankedRuns} ranked races, ${played.recordings} against a person's recording`,
);
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
