// Shares a day's result as text or as a picture. Both hold only figures, so the board stays secret.
import { formatDuration, type RunResult } from '@raiders/protocol';
import { placeOfDay } from '$lib/board/places.ts';
import { drawPicture, GOLD, LIGHT, MIDDLE, PALE, RED } from '$lib/common/pictures/draw.ts';
import { formatDay } from '$lib/kit/dates.ts';
import { formatNumber } from '$lib/kit/format.ts';
import { t } from '$lib/kit/i18n.svelte.ts';
import { shareText } from '$lib/kit/share.ts';
import type { Placing } from './day.ts';

interface Card {
  readonly day: string;
  readonly result: RunResult;
  readonly streak: number;
  readonly placing: Placing | null;
}

export const drawCard = ({ day, result, streak, placing }: Card): Promise<Blob> =>
  drawPicture({ scene: placeOfDay(day), art: 'daily', path: '/daily' }, ({ write, box }) => {
    write(`${t.common.daily} · ${formatDay(day)}`, 330, 38, PALE);
    write(formatNumber(result.score.total), 490, 160, LIGHT);
    const cleared = result.outcome === 'cleared';
    const summary = cleared ? formatDuration(result.timeMs) : t.play.links(result.links);
    write(`${t.play.outcomes[result.outcome]} · ${summary}`, 565, 42, PALE);

    const figures: [label: string, value: string][] = [[t.daily.streak, String(streak)]];
    if (placing) {
      const { bands, mine, rank, players } = placing;
      figures.unshift([t.daily.myRank, `${formatNumber(rank)} / ${formatNumber(players)}`]);
      const pitch = 700 / bands.length;
      bands.forEach((count, band) => {
        const height = 4 + (130 * count) / Math.max(...bands);
        box(band === mine ? RED : GOLD, 190 + band * pitch, 745 - height, pitch - 5, height);
      });
    }
    figures.forEach(([label, value], index) => {
      const x = MIDDLE + 380 * (index - (figures.length - 1) / 2);
      write(label, 810, 32, PALE, x);
      write(value, 875, 58, GOLD, x);
    });
  });

/** Links to the daily page, since a link to the replay would show the board. */
export function shareResult(
  day: string,
  result: RunResult,
  streak: number,
  runId: string,
): Promise<void> {
  return shareText(describeResult(day, result, streak), `${location.origin}/daily?run=${runId}`);
}

export function describeResult(day: string, result: RunResult, streak: number): string {
  const score = formatNumber(result.score.total);
  const lines = [
    t.daily.share.heading(formatDay(day)),
    result.outcome === 'cleared'
      ? t.daily.share.cleared(formatDuration(result.timeMs), score)
      : t.daily.share.unfinished(t.play.links(result.links), score),
  ];
  if (streak > 1) lines.push(t.daily.share.streak(streak));
  return lines.join('\n');
}
