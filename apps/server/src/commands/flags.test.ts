import { expect, test } from 'vitest';
import { readArguments } from './flags.ts';

const NPM = { npm_lifecycle_event: 'start' };
const LAN = { npm_config_long: 'true', npm_config_all: 'true' };

test.each([
  [['--lan', '--port', '80'], {}],
  [['--port=80', '--host=0.0.0.0'], {}],
  // As npm passes on `npm start --lan --port=80` and `npm start --lan --port 80`.
  [[], { ...NPM, ...LAN, npm_config_port: '80' }],
  [['80'], { ...NPM, ...LAN, npm_config_port: 'true' }],
])('%j under %j lets the network in on port 80', (args, environment) => {
  const { settings, words } = readArguments(args, environment);
  expect([settings, words]).toEqual([{ HOST: '0.0.0.0', PORT: '80' }, []]);
});

test.each([
  [['--port'], '--port=<number>'],
  [['--data-dir', '--lan'], '--data-dir=<folder>'],
  [['--data-dir='], '--data-dir=<folder>'],
  [['--lan=no'], '--lan'],
])('%j is explained', (args, usage) => {
  expect(() => readArguments(args, {})).toThrow(`Write it as ${usage}.`);
});
