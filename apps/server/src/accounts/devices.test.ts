import { expect, test } from 'vitest';
import { describeDevice } from './devices.ts';

const WEBKIT = 'AppleWebKit/605.1.15 (KHTML, like Gecko)';

test.each([
  [
    `Mozilla/5.0 (iPad; CPU OS 15_8 like Mac OS X) ${WEBKIT} Version/15.6 Mobile/15E148 Safari/604.1`,
    'tablet',
    'iPad · Safari',
  ],
  [
    `Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) ${WEBKIT} Mobile/15E148 Instagram 330.0`,
    'phone',
    'iPhone · Instagram',
  ],
  [
    'Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0',
    'phone',
    'Android · Firefox',
  ],
  ['Call 555 0100 to keep your account/1.0 now', 'unknown', ''],
  ['', 'unknown', ''],
])('%s', (userAgent, kind, name) => expect(describeDevice(userAgent)).toEqual({ kind, name }));
