import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import type { Move } from '@raiders/protocol';
import { WebSocket } from 'ws';
import { LINK_MS, LINKS_PER_RACE, REST_MS, type Crowd } from './crowd.ts';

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

  let due = performance.now() + Math.random() * LINK_MS;
  for (let turn = 0; ; turn++, due += LINK_MS) {
    await pause(Math.max(1, Math.round(due - performance.now())));
    const seq = (turn % TURNS_PER_RACE) - REST_MS / LINK_MS;
    if (crowd.stopped) return;
    if (seq < 0) continue;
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
  }
}
