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
import en from '$lib/i18n/en/expedition.ts';
import { formatNumber } from '$lib/i18n/format.ts';
import { screenWords } from '$lib/i18n/index.svelte.ts';
import zh from '$lib/i18n/zh/expedition.ts';

export const words = screenWords({ en, zh });

/** Time from the bank, or the points that it is worth where there is no clock. */
export function formatGain(ms: number, relaxed: boolean): string {
  const seconds = Math.abs(ms) / 1000;
  if (relaxed)
    return words.t.points(formatNumber(Math.round(seconds * RULEBOOKS[2].pointsPerSecondLeft)));
  return words.t.seconds(formatNumber(Number(seconds.toFixed(seconds < 1 ? 2 : 1))));
}

const THRESHOLDS: Partial<Record<Bonus, number>> = {
  long: LONG_LINK,
  inCombo: LONG_COMBO,
  thawed: LONG_COMBO,
  unhurried: COMBO_WINDOW_MS / 1000,
  lowBank: LOW_BANK_MS / 1000,
};

/** Its figures come from the engine, so that tuning leaves no text behind. */
export function describeCharm(charm: Charm, relaxed: boolean): { name: string; does: string } {
  const { t } = words;
  const { pays, guardian, props, fuseLinks, comboMs, capMs = 0 } = effectOf(charm);
  const [name, does] = t.charms[charm];
  const count =
    Object.values(props ?? {})[0] ??
    fuseLinks ??
    (comboMs && comboMs / 1000) ??
    (pays && THRESHOLDS[pays[0]]) ??
    capMs / 1000;
  const text = does({
    gain: t.gain[relaxed ? 'points' : 'time'],
    pays: pays?.[1] ?? guardian ?? 0,
    count,
  });
  return { name, does: capMs < 0 && !relaxed ? `${text} ${t.smallerBank(-capMs / 1000)}` : text };
}
