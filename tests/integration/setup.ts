import { beforeEach } from 'vitest';
import { opened } from '../support/app.ts';

// A node that is left running keeps polling its database, and slows every later test of its file.
beforeEach(() => {
  const shared = opened.length;
  return async () => {
    for (const close of opened.splice(shared).reverse()) await close();
  };
});
