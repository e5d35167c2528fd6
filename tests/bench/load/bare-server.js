// The baseline: parses a move, answers it and tells the rival. No rules, identity or storage.
import { WebSocketServer } from 'ws';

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
    const { seat, seq, command } = JSON.parse(String(data));
    socket.send(JSON.stringify({ type: 'ack', seq }));
    for (const rival of table)
      if (rival !== socket) rival.send(JSON.stringify({ type: 'moved', seat, command }));
  });
  socket.on('close', () => table.delete(socket) && table.size === 0 && tables.delete(url));
});
