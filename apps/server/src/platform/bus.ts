/**
 * Carries news between the parts of a node, and between nodes. It only lowers latency: a message
 * may be lost, and `Feeds` then finds the change in the database. Messages are plain JSON.
 */
export interface Bus {
  publish(topic: string, message: unknown): void;
  /** A node has one listener for each topic. */
  subscribe(topic: string, listener: (message: unknown) => void): void;
  unsubscribe(topic: string): void;
  close(): void;
}

export function localBus(): Bus {
  const listeners = new Map<string, (message: unknown) => void>();
  return {
    publish: (topic, message) => listeners.get(topic)?.(message),
    subscribe: (topic, listener) => listeners.set(topic, listener),
    unsubscribe: (topic) => listeners.delete(topic),
    close: () => listeners.clear(),
  };
}
