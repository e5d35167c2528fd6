import { IncomingMessage } from 'node:http';

export const asksForSocket = ({ headers }: IncomingMessage): boolean =>
  headers.upgrade?.toLowerCase() === 'websocket';

/**
 * Once anything listens for upgrades, Node hands it every request that offers one, without its
 * body. `curl --http2` and Java's client offer `h2c`, and expect a plain answer from a server that
 * has none. Node decides by this property, which it sets as it reads the headers.
 */
export class SocketsOnlyRequest extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && asksForSocket(this);
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
