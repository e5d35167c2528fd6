// A device is a session, as its player sees it.
import type { DEVICE_NEWS, DeviceView } from '@raiders/protocol';
import Bowser from 'bowser';
import inApp from 'inapp-spy';
import type { Context } from '../context.ts';
import { prepared } from '../db/sql.ts';
import type { SqlTx } from '../db/transaction.ts';
import { Prisma } from '../generated/client.ts';
import { tell } from './inbox.ts';

const ID_LENGTH = 16;

export const deviceIdOf = (tokenHash: string): string => tokenHash.slice(0, ID_LENGTH);
/** The same, in SQL, for a row of "Session". */
export const DEVICE_ID = Prisma.raw(`left("tokenHash", ${ID_LENGTH})`);

/**
 * In SQL, for a row of "Session" joined with its "Player": until when the device is new. A guest's
 * only device is never new, since there is nobody to protect and no password to fall back on.
 */
export const NEW_UNTIL = Prisma.sql`CASE WHEN "newUntil" IS NULL OR "nameKey" IS NOT NULL THEN "newUntil"
  WHEN (SELECT count(*) FROM "Session" own WHERE own."playerId" = "Player".id) > 1 THEN "newUntil" END`;

const KINDS: Partial<Record<string, DeviceView['kind']>> = {
  mobile: 'phone',
  tablet: 'tablet',
  desktop: 'computer',
};

/** For a browser that it does not know, Bowser quotes the header, which anybody can write. */
const BROWSERS = Object.values(Bowser.BROWSER_MAP);

export function describeDevice(userAgent: string): Pick<DeviceView, 'kind' | 'name'> {
  if (!userAgent) return { kind: 'unknown', name: '' };
  const { browser, os, platform } = Bowser.parse(userAgent);
  const system = os.name === 'iOS' ? platform.model : os.name;
  const app = inApp({ ua: userAgent }).appName ?? BROWSERS.find((name) => name === browser.name);
  return {
    kind: KINDS[platform.type ?? ''] ?? 'unknown',
    name: [system, app].filter(Boolean).join(' · '),
  };
}

interface DeviceNotice {
  readonly kind: (typeof DEVICE_NEWS)[number];
  readonly subject: string;
  readonly detail: string;
}

/** Tells each of a player's devices, except the one that caused it. */
export async function tellDevices(
  { clock, feeds }: Context,
  tx: SqlTx,
  playerId: string,
  notice: DeviceNotice,
  exceptId?: string,
): Promise<void> {
  const devices = await tx.$queryRaw<{ id: string }[]>(prepared`
    SELECT ${DEVICE_ID} AS id FROM "Session" WHERE "playerId" = ${playerId}`);
  const unreadOn = devices.map(({ id }) => id).filter((id) => id !== exceptId);
  await tell(tx, [{ ...notice, playerId, unreadOn, at: new Date(clock.now()) }], feeds);
}
