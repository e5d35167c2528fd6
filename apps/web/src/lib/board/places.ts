import { STAGES, type Place } from '@raiders/engine';

interface Palette {
  /** A vivid colour for the board's frame and for buttons. Text on it should be `deep`. */
  accent: string;
  /** A very dark tone for the board's bed and for panels, under white text. */
  deep: string;
  /** A light tone for the link line. */
  glow: string;
}

/** Each place's colours, taken from its backdrop in `static/scenes`. */
export const PLACES: Record<Place, Palette> = {
  xian: { accent: '#ff6b52', deep: '#2e1029', glow: '#ffe0a3' },
  dunhuang: { accent: '#f7a936', deep: '#33190f', glow: '#fff1bd' },
  samarkand: { accent: '#2fd0cf', deep: '#0a2540', glow: '#c4fff6' },
  isfahan: { accent: '#7fa2ff', deep: '#111645', glow: '#dbe7ff' },
  petra: { accent: '#ff8a8f', deep: '#36111f', glow: '#ffe1d2' },
  cairo: { accent: '#5fd39a', deep: '#0d2a30', glow: '#f3ffcf' },
  vault: { accent: '#f2c14e', deep: '#1f1029', glow: '#fff4c9' },
};

const DAY_MS = 86_400_000;

const placeAt = (index: number) => STAGES[index % STAGES.length]?.place ?? 'xian';

/** The daily board moves one stop along the route each day. */
export const placeOfDay = (day: string): Place => placeAt(Date.parse(day) / DAY_MS);

/** Everybody in a room or a duel sees the same city. */
export const placeOfRoom = (code: string): Place => placeAt(parseInt(code, 36));
export const placeOfDuel = (id: string): Place => placeAt(id.charCodeAt(0));
