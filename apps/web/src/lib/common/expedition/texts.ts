import {
  COMBO_WINDOW_MS,
  effectOf,
  LONG_COMBO,
  LONG_LINK,
  LOW_BANK_MS,
  RULEBOOKS,
  type Bonus,
  type Charm,
} from '@raiders/engine';
import { formatNumber } from '$lib/kit/format.ts';
import { t } from '$lib/kit/i18n.svelte.ts';

/** Formats time gained or lost. With no clock, it formats the points that the time is worth. */
export function formatGain(ms: number, relaxed: boolean): string {
  const seconds = Math.abs(ms) / 1000;
  if (relaxed)
    return t.expedition.points(
      formatNumber(Math.round(seconds * RULEBOOKS[2].pointsPerSecondLeft)),
    );
  return t.expedition.seconds(formatNumber(Number(seconds.toFixed(seconds < 1 ? 2 : 1))));
}

const THRESHOLDS: Partial<Record<Bonus, number>> = {
  long: LONG_LINK,
  inCombo: LONG_COMBO,
  thawed: LONG_COMBO,
  unhurried: COMBO_WINDOW_MS / 1000,
  lowBank: LOW_BANK_MS / 1000,
};

/**
 * A charm's name and effect. The numbers come from the engine, so the text cannot go out of date.
 */
export function describeCharm(charm: Charm, relaxed: boolean): { name: string; does: string } {
  const { pays, guardian, props, fuseLinks, comboMs, capMs = 0 } = effectOf(charm);
  const [name, does] = t.expedition.charms[charm];
  const count =
    Object.values(props ?? {})[0] ??
    fuseLinks ??
    (comboMs && comboMs / 1000) ??
    (pays && THRESHOLDS[pays[0]]) ??
    capMs / 1000;
  const text = does({
    gain: t.expedition.gain[relaxed ? 'points' : 'time'],
    pays: pays?.[1] ?? guardian ?? 0,
    count,
  });
  return {
    name,
    does: capMs < 0 && !relaxed ? `${text} ${t.expedition.smallerBank(-capMs / 1000)}` : text,
  };
}

/** Each charm once, with how often it was taken. */
export const countCharms = (charms: readonly Charm[]): { charm: Charm; count: number }[] =>
  [...new Set(charms)].map((charm) => ({
    charm,
    count: charms.filter((one) => one === charm).length,
  }));
