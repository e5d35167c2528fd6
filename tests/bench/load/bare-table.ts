import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { Move } from '@raiders/protocol';
import { WebSocket } from 'ws';
import { keepPace, LINK_MS, LINKS_PER_RACE, REST_MS, type Crowd } from './crowd.ts';

const TURNS_PER_RACE = LINKS_PER_RACE + REST_MS / LINK_MS;

/** Sends the baseline what two racers would send, at their pace and with their rests. */
export async function bareTable(crowd: Crowd): Promise<void> {
  const id = randomUUID().slice(0, 16);
  await Promise.all([0, 1].map((seat) => play(crowd, id, seat)));
}

async function play(crowd: Crowd, id: string, seat: number): Promise<void> {
  const socket = new WebSocket(`ws://127.0.0.1:${crowd.server.port}/${id}`);
  crowd.tables.add(() => socket.terminate());
  const sentAt: number[] = [];
  socket.on('error', ({ message }) => crowd.faults.push(message));
  socket.on('message', (data) => {
    if (JSON.parse(String(data)).type !== 'ack') return;
    crowd.acknowledged++;
    crowd.ackMs.push(performance.now() - (sentAt.shift() ?? NaN));
  });
  await once(socket, 'open');

  let turn = 0;
  keepPace(() => {
    const seq = (turn++ % TURNS_PER_RACE) - REST_MS / LINK_MS;
    if (crowd.stopped) return false;
    if (seq < 0) return true;
    const command = { kind: 'link', from: seq, to: seq + LINKS_PER_RACE } as const;
    const move: Move = {
      type: 'move',
      topic: `match:${id}`,
      seat,
      seq,
      at: seq * LINK_MS,
      command,
    };
    crowd.sent++;
    sentAt.push(performance.now());
    socket.send(JSON.stringify(move));
    return true;
  });
}
