import { PLACES } from '$lib/journey/places.ts';
import type { Place } from '@raiders/engine';

const DAY_MS = 86_400_000;

/** The daily board moves one stop along the route each day. */
export function placeOfDay(day: string): Place {
  const places = Object.keys(PLACES) as Place[];
  return places[(Date.parse(day) / DAY_MS) % places.length] ?? 'xian';
}
