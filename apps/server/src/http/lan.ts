import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';

/** What containers, virtual machines and VPNs call their adapters. */
const VIRTUAL_NAME =
  /^(br-|bridge\d|cni|lx[cd]br|podman|ppp|u?tun|tap|veth|virbr|wg|zt|feth)|docker|vmnet|vbox|virtualbox|vpn|tailscale|zerotier|wireguard|hamachi/i;
/**
 * Windows gives adapters generic names, so also recognise a tunnel's empty hardware address, and
 * virtual machine vendors' prefixes.
 */
const VIRTUAL_MAC = /^(00:00:00:00:00:00|00:ff:|0a:00:27|00:50:56:c0|00:05:9a)/;
/** In order of preference: home routers use the first range, and Docker the last. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
/** An adapter gives itself one of these when it has found no network. */
const UNCONNECTED = /^169\.254\./;

function penaltyOf(name: string, { address, mac }: NetworkInterfaceInfo): number {
  if (UNCONNECTED.test(address)) return 20;
  const range = PRIVATE_RANGES.findIndex((one) => one.test(address));
  const virtual = VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac);
  return (virtual ? 10 : 0) + (range < 0 ? PRIVATE_RANGES.length : range);
}

/** This computer's addresses, beginning with the one that friends nearby most likely reach. */
export function lanAddresses(adapters = networkInterfaces()): string[] {
  return Object.entries(adapters)
    .flatMap(([name, infos = []]) =>
      infos.map((info) => ({ ...info, penalty: penaltyOf(name, info) })),
    )
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => a.penalty - b.penalty)
    .map(({ address }) => address);
}
