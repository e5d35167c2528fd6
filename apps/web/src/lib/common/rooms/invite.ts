import type { ResponseOf } from '@raiders/protocol';

/**
 * For each name of this computer, another name for it. A browser keeps separate cookies for each.
 */
const OTHER_LOCAL_NAME = new Map([
  ['localhost', '127.0.0.1'],
  ['127.0.0.1', 'localhost'],
  ['[::1]', 'localhost'],
]);

interface Invite {
  link: string;
  reach: 'anyone' | 'network' | 'computer';
  /** On the server's own computer: the same room, for a second player. */
  secondPlayer: string | null;
}

/**
 * The best link to the page at `here`: the public URL, else a LAN address (`chosen`, if given),
 * else this one.
 */
export function inviteFor(
  here: Pick<URL, 'origin' | 'hostname' | 'pathname'>,
  { publicUrl, lanUrls }: ResponseOf<'GET /api/server'>,
  chosen = '',
): Invite {
  const otherName = OTHER_LOCAL_NAME.get(here.hostname);
  const secondPlayer = otherName
    ? here.origin.replace(here.hostname, otherName) + here.pathname
    : null;
  const invite = (origin: string, reach: Invite['reach']) => ({
    link: origin + here.pathname,
    reach,
    secondPlayer,
  });

  if (publicUrl) return invite(publicUrl, 'anyone');
  if (!otherName) return invite(here.origin, 'anyone');
  const lanUrl = lanUrls.includes(chosen) ? chosen : lanUrls[0];
  return lanUrl ? invite(lanUrl, 'network') : invite(here.origin, 'computer');
}
