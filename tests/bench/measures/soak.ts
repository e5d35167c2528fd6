import { setTimeout as pause } from 'node:timers/promises';
import { Crowd, RACE_MS } from '../load/crowd.ts';
import { everyLink } from '../load/observe.ts';
import { raceTable } from '../load/race-table.ts';
import { startGameServer } from '../load/servers.ts';
import { atMost, median, percentile, show, type Options, type Row } from '../report.ts';

const METRICS_TOKEN = 'for the soak';
const SAMPLES = 10;
/** How much growth still counts as flat. Times are far noisier than memory. */
const FLAT = { memory: 1.1, time: 1.5 };

/** Players stay for up to three races and leave at any moment, and new guests take their place. */
export async function measureSoak({ players = 300, soakMinutes }: Options): Promise<Row[]> {
  const server = await startGameServer('postgres', { METRICS_TOKEN });
  const stayMs = () => 5000 + Math.random() * 3 * RACE_MS;
  const crowd = new Crowd(server, players, raceTable(stayMs));
  await crowd.arrive();

  let appends = await readAppends(server.url);
  async function sample() {
    crowd.ackMs.length = crowd.seatingMs.length = 0;
    await pause((soakMinutes * 60_000) / SAMPLES);
    const before = appends;
    appends = await readAppends(server.url);
    const times = {
      append: (1000 * (appends.seconds - before.seconds)) / (appends.count - before.count),
      seating: median(crowd.seatingMs),
      p99: percentile(crowd.ackMs, 0.99),
    };
    const { heapBytes, residentBytes } = await server.usage(true);
    return { ...times, heap: heapBytes / 1e6, resident: residentBytes / 1e6 };
  }
  const samples: Awaited<ReturnType<typeof sample>>[] = [];
  while (samples.length < SAMPLES) samples.push(await sample());
  await crowd.stop();

  function drift(measure: string, key: keyof (typeof samples)[number], limit: number): Row {
    const series = samples.map((one) => one[key]);
    const growth = median(series.slice(-3)) / median(series.slice(0, 3));
    return atMost(`Soak: ${measure}`, growth, limit, '×', series.map(show).join(' '));
  }
  return [
    everyLink(`Soak: ${show(players)} players, ${soakMinutes} min`, crowd),
    drift('heap, MB', 'heap', FLAT.memory),
    drift('resident memory, MB', 'resident', FLAT.memory),
    drift('mean append query, ms', 'append', FLAT.time),
    drift('arrival to a seat, ms', 'seating', FLAT.time),
    drift('acknowledgement p99, ms', 'p99', FLAT.time),
  ];
}

async function readAppends(url: string) {
  const headers = { authorization: `Bearer ${METRICS_TOKEN}` };
  const text = await (await fetch(`${url}/metrics`, { headers })).text();
  const read = (part: string) =>
    Number(new RegExp(`^raiders_append_seconds_${part} (.+)`, 'm').exec(text)?.[1]);
  return { seconds: read('sum'), count: read('count') };
}
