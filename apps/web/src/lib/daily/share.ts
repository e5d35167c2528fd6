import { formatDay, formatDuration, formatNumber } from '$lib/i18n/format.ts';
import { i18n } from '$lib/i18n/index.svelte.ts';
import { shareText } from '$lib/ui/share.ts';
import type { RunResult } from '@raiders/protocol';
import { words } from './words.ts';

/** Figures only, and a link to the page rather than the replay: nothing gives the board away. */
export function shareResult(day: string, result: RunResult, streak: number): Promise<void> {
  return shareText(describeResult(day, result, streak), `${location.origin}/daily`);
}

export function describeResult(day: string, result: RunResult, streak: number): string {
  const t = words.t.share;
  const score = formatNumber(result.score.total);
  const lines = [
    t.heading(formatDay(day)),
    result.outcome === 'cleared'
      ? t.cleared(formatDuration(result.timeMs), score)
      : t.unfinished(i18n.t.play.links(result.links), score),
  ];
  if (streak > 1) lines.push(t.streak(streak));
  return lines.join('\n');
}
