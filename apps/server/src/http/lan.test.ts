import { expect, test } from 'vitest';
import { lanAddresses } from './lan.ts';

const adapter = (address, mac = '3c:22:fb:01:02:03') => [
  { address, mac, family: 'IPv4', internal: address === '127.0.0.1' },
];
const TUNNEL = '00:00:00:00:00:00';

test.each([
  ['Docker', { docker0: adapter('172.17.0.1'), 'br-5f1c': adapter('192.168.16.1') }],
  ['libvirt', { virbr0: adapter('192.168.122.1') }],
  ['a VPN on a Mac', { utun4: adapter('10.8.0.2', TUNNEL), bridge100: adapter('192.168.64.1') }],
  [
    'a VPN under any name',
    { Mihomo: adapter('198.18.0.1', TUNNEL), work: adapter('10.0.0.2', TUNNEL) },
  ],
  ['WSL', { 'vEthernet (WSL)': adapter('172.22.0.1') }],
  ['VirtualBox on Windows', { '以太网 2': adapter('192.168.56.1', '0a:00:27:00:00:11') }],
  ['a cable to nowhere', { eth0: adapter('169.254.3.4') }],
])('the real network comes before %s, which stays on offer', (_, others) => {
  const addresses = lanAddresses({
    lo: adapter('127.0.0.1'),
    ...others,
    WLAN: adapter('172.20.10.2'),
  });
  expect(addresses[0]).toBe('172.20.10.2');
  expect(addresses).toHaveLength(Object.keys(others).length + 1);
});
