/** The `Date` header has whole seconds and arrives late, so smaller differences are ignored. */
const TOLERANCE_MS = 3000;

let aheadMs = $state(0);

/** The time by the server's clock, since a device's may be wrong by days. Not for timing a game. */
export const serverNow = (): number => Date.now() + aheadMs;

export function setClockBy(response: Response): void {
  const error = Date.parse(response.headers.get('date') ?? '') - serverNow();
  if (Math.abs(error) > TOLERANCE_MS) aheadMs += error;
}
