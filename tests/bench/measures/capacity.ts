import { LIMITS } from '@raiders/protocol';
import { withCleanup } from '../cleanup.ts';
import { Crowd } from '../load/crowd.ts';
import { dismiss, everyLink, observe } from '../load/observe.ts';
import { raceTable } from '../load/race-table.ts';
import { startGameServer } from '../load/servers.ts';
import { atMost, median, note, ratio, show, type Options, type Row } from '../report.ts';

const STEP = 500;
const TARGET = 4000;

/**
 * One node with a tenth of the players and with all. Then, unless their number is given, with more
 * until a load fails, or with fewer until one holds.
 */
export async function measureCapacity({ players, seconds }: Options): Promise<Row[]> {
  const many = players ?? 2500;
  const few = 2 * Math.round(many / 20);
  const light = await tryLoad(few, seconds);
  const heavy = await tryLoad(many, seconds);
  const trials = [heavy];
  const step = heavy.held ? STEP : -STEP;
  for (let next = many + step; !players && trials.at(-1)?.held === heavy.held; next += step) {
    if (next <= few || next > LIMITS.socketsPerNode) break;
    trials.push(await tryLoad(next, seconds));
  }

  const highest = Math.max(...[light, ...trials].map((trial) => (trial.held ? trial.players : 0)));
  const heaps = `Heap per player, ${show(many)} against ${show(few)} players`;
  return [
    heavy.links,
    ratio(heaps, [[heavy.heap / 1000], [light.heap / 1000]], 'KB', 1),
    ...trials.map(({ summary }) => summary),
    {
      ...note('Highest load that held', highest, `${show(highest)} players`),
      ...(!players && { target: `≥ ${show(TARGET)}`, met: highest >= TARGET }),
    },
  ];
}

function tryLoad(players: number, seconds: number) {
  return withCleanup(async () => {
    const crowd = new Crowd(await startGameServer('postgres'), players, raceTable());
    await crowd.arrive();
    const { p99Ms, cpuMicrosPerLink, pace } = await observe(crowd, seconds);
    const heap = await dismiss(crowd);

    const links = everyLink(`Links, ${show(players)} players`, crowd);
    const p99 = median(p99Ms);
    // Past the lag allowance, a delay starts to cost players their combos.
    const held = links.met === true && pace >= 0.95 && p99 <= LIMITS.lagAllowanceMs;
    const figures = [
      `p99 ${show(p99)} ms`,
      `${show(median(cpuMicrosPerLink))} µs a link`,
      `${Math.round(pace * 100)}% pace`,
      `${crowd.faults.length} faults`,
    ];
    const summary = note(`One node, ${show(players)} players`, p99, figures.join(', '));
    return { players, held, heap, links, summary };
  });
}

/** Far more players than a node holds. Those who got in must still be able to play. */
export async function measureOverload({ players = 8000, seconds }: Options): Promise<Row[]> {
  const crowd = new Crowd(await startGameServer('postgres'), players, raceTable());
  await crowd.arrive();
  const { p99Ms, pace } = await observe(crowd, seconds);
  const lost = crowd.faults.filter((fault) => fault === 'reconnecting').length;
  const detail = `the links of ${show(pace * players)} players; ${show(crowd.toldBusy)} times told to wait`;
  return [
    atMost(`${show(players)} players: acknowledgement p99`, median(p99Ms), 1000, ' ms', detail),
    note('  sockets lost', lost, show(lost)),
  ];
}
