/**
 * Carries news to the other nodes. It only lowers latency: a message may be lost, and `Feeds` then
 * finds the change in the database. Messages are plain JSON.
 */
export interface Bus {
  publish(topic: string, message: unknown): void;
  /** A node has one listener, for all the topics that it subscribes to. */
  listen(listener: (topic: string, message: unknown) => void): void;
  subscribe(topic: string): void;
  unsubscribe(topic: string): void;
  close(): void;
}

/** For a node that is alone, or that learns of the others' changes by polling. */
export const NO_BUS: Bus = {
  publish() {},
  listen() {},
  subscribe() {},
  unsubscribe() {},
  close() {},
};
