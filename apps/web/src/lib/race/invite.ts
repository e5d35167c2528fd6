import type { ResponseOf } from '@raiders/protocol';

/** Each name for this computer, and another one, under which a browser keeps other cookies. */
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

/** The address of the page at `here` that the most friends can open. */
export function inviteFor(
  here: URL,
  { publicUrl, lanUrls }: ResponseOf<'GET /api/server'>,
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
  return lanUrls[0] ? invite(lanUrls[0], 'network') : invite(here.origin, 'computer');
}
