import { expect, test } from 'vitest';
import { unsupportedNode } from './node-version.js';

test('only the versions of Node that Prisma takes go without a word', () => {
  for (const version of ['20.19.0', '22.12.0', '24.0.0', '25.1.0'])
    expect(unsupportedNode(version)).toBeNull();
  for (const version of ['18.20.8', '20.18.3', '21.7.3', '22.11.0', '23.11.1'])
    expect(unsupportedNode(version)).toMatch(`This is Node ${version}. Treasure Raiders needs`);
});
