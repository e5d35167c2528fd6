// The baseline: parses a move, answers it and tells the rival. No rules and no identity.
// With DATABASE_URL it is the durable baseline, which first commits each 5 ms of moves together.
import pg from 'pg';
import { WebSocketServer } from 'ws';

const GATHER_MS = 5;
const { DATABASE_URL } = process.env;
const db = DATABASE_URL ? new pg.Pool({ connectionString: DATABASE_URL, max: 1 }) : null;
await db?.query('CREATE TABLE move (text text)');
/** @type {{ text: string, answer: () => void }[]} */
const waiting = [];

async function commit() {
  const batch = [...waiting];
  const values = [JSON.stringify(batch.map(({ text }) => text))];
  await db?.query({
    name: 'add',
    text: 'INSERT INTO move SELECT json_array_elements_text($1)',
    values,
  });
  for (const { answer } of waiting.splice(0, batch.length)) answer();
  if (waiting.length > 0) setTimeout(commit, GATHER_MS);
}

/** @type {Map<string | undefined, Set<import('ws').WebSocket>>} */
const tables = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`The baseline is at http://127.0.0.1:${port}`);
});

server.on('connection', (socket, { url }) => {
  const table = tables.get(url) ?? new Set();
  tables.set(url, table.add(socket));
  socket.on('message', (data) => {
    const text = String(data);
    const { seat, seq, command } = JSON.parse(text);
    if (!db) return answer(seat, seq, command);
    if (waiting.push({ text, answer: () => answer(seat, seq, command) }) === 1)
      setTimeout(commit, GATHER_MS);
  });
  /** @type {(seat: number, seq: number, command: unknown) => void} */
  const answer = (seat, seq, command) => {
    socket.send(JSON.stringify({ type: 'ack', seq }));
    for (const rival of table)
      if (rival !== socket) rival.send(JSON.stringify({ type: 'moved', seat, command }));
  };
  socket.on('close', () => table.delete(socket) && table.size === 0 && tables.delete(url));
});
