import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import net, { type AddressInfo, type Socket } from 'node:net';

async function listen(server: net.Server) {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => sockets.forEach((socket) => socket.destroy());
  const close = () => {
    server.close();
    cut();
  };
  return { port: (server.address() as AddressInfo).port, sockets, cut, close };
}

/** A TCP proxy on loopback. It deals connections round the ports, passing over any that refuse. */
export async function startTcpProxy(ports: readonly (number | string)[], oneWayDelayMs = 0) {
  const stalled = new WeakSet<Socket>();
  let turn = 0;
  let offline = false;
  let silent = false;

  function relay(from: Socket, to: Socket, client: Socket) {
    const later = (pass: () => unknown) => {
      if (silent || stalled.has(client)) return;
      if (oneWayDelayMs > 0) setTimeout(pass, oneWayDelayMs);
      else pass();
    };
    from.on('data', (data) => later(() => to.write(data)));
    from.on('close', () => later(() => to.end()));
  }

  async function accept(client: Socket) {
    const first = turn++;
    for (let tries = 0; tries < ports.length && !offline; tries++) {
      const port = Number(ports[(first + tries) % ports.length]);
      const upstream = net
        .connect({ port, host: '127.0.0.1', noDelay: true })
        .on('error', () => {});
      if (!(await once(upstream, 'connect').catch(() => false))) continue;
      if (client.destroyed) return upstream.destroy();
      relay(client, upstream, client);
      relay(upstream, client, client);
      return upstream.on('end', () => upstream.destroy());
    }
    return client.destroy();
  }

  const { port, sockets, cut, close } = await listen(net.createServer({ noDelay: true }, accept));
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    cut,
    close,
    /** The open connections go silent for good, and neither end is told. */
    stall: () => sockets.forEach((socket) => stalled.add(socket)),
    /** Takes connections and passes nothing on, as a weak signal does. They are cut when it ends. */
    setSilent(value: boolean) {
      silent = value;
      if (!silent) cut();
    },
    /** Cuts every connection and refuses new ones, or takes them again. */
    setOffline(value: boolean) {
      offline = value;
      if (offline) cut();
    },
  };
}

interface ReverseProxyOptions {
  /** Sends the upstream's own address as Host, as nginx does unless told otherwise. */
  readonly rewriteHost?: boolean;
  /** Passes a socket's handshake on as a plain request, which is nginx's way too. */
  readonly dropUpgrade?: boolean;
  /** To the server, this is a browser that blocks cookies. */
  readonly dropCookies?: boolean;
  /** Serves https with this key and certificate. */
  readonly tls?: https.ServerOptions;
}

/** An HTTP reverse proxy on loopback, with the usual forwarding headers. */
export async function startReverseProxy(
  upstreamPort: number | string,
  { rewriteHost, dropUpgrade, dropCookies, tls }: ReverseProxyOptions = {},
) {
  const forward = ({ method, url: path, headers, socket }: http.IncomingMessage) => {
    if (dropUpgrade) delete headers.upgrade;
    if (dropCookies) delete headers.cookie;
    return http.request({
      host: '127.0.0.1',
      port: upstreamPort,
      agent: false,
      method,
      path,
      headers: {
        ...headers,
        host: rewriteHost ? `127.0.0.1:${upstreamPort}` : headers.host,
        'x-forwarded-for': socket.remoteAddress,
        'x-forwarded-proto': tls ? 'https' : 'http',
      },
    });
  };

  const server = tls ? https.createServer(tls) : http.createServer();
  server.on('request', (request: http.IncomingMessage, response: http.ServerResponse) => {
    const upstream = forward(request).on('error', () => response.destroy());
    upstream.on('response', (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(upstream);
  });
  server.on('upgrade', (request: http.IncomingMessage, client: Socket) => {
    const upstream = forward(request).on('error', () => client.destroy());
    client.on('error', () => upstream.destroy());
    upstream.on('response', ({ statusCode }) =>
      client.end(`HTTP/1.1 ${statusCode} Refused\r\n\r\n`),
    );
    upstream.on('upgrade', ({ headers }, socket, head) => {
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      client.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
      client.write(head);
      client.on('close', () => socket.destroy());
      socket
        .on('error', () => client.destroy())
        .pipe(client)
        .pipe(socket);
    });
    upstream.end();
  });
  const { port, close } = await listen(server);
  return { port, close };
}
