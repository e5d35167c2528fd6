// Preloaded into each measured server, so that none needs a back door. Like `bare-server.js`, it
// is plain JavaScript to keep a TypeScript loader out of the process that is measured.
process.on('message', (/** @type {{ collect: boolean }} */ { collect }) => {
  // The second collection takes what the first one's finalizers let go of.
  for (let round = 0; collect && round < 2; round++) globalThis.gc?.();
  const { user, system } = process.cpuUsage();
  const { heapUsed, rss } = process.memoryUsage();
  process.send?.({ cpuMicros: user + system, heapBytes: heapUsed, residentBytes: rss });
});
// However the benchmark ends, the server ends with it.
process.on('disconnect', () => process.kill(process.pid));
process.channel?.unref();
