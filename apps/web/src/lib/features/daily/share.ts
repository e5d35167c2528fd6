// Shares a day's result as text or as a picture. Both hold only figures, so the board stays secret.
import { formatDuration, type RunResult } from '@raiders/protocol';
import { placeOfDay } from '$lib/board/places.ts';
import { formatDay } from '$lib/kit/dates.ts';
import { formatNumber } from '$lib/kit/format.ts';
import { t } from '$lib/kit/i18n.svelte.ts';
import { shareText } from '$lib/kit/share.ts';
import type { Standing } from './day.ts';

export interface Card {
  readonly day: string;
  readonly result: RunResult;
  readonly streak: number;
  readonly standing: Standing | null;
}

const SIZE = 1080;
const MIDDLE = SIZE / 2;
const [GOLD, LIGHT, PALE, RED] = ['#f2c14e', '#ffe9a6', '#f8ecd0', '#e0483f'];

async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

export async function drawCard({ day, result, streak, standing }: Card): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const font = getComputedStyle(document.body).getPropertyValue('--display');

  function write(text: string, y: number, size: number, colour: string, x = MIDDLE) {
    Object.assign(pen, { font: `700 ${size}px ${font}`, fillStyle: colour, textAlign: 'center' });
    pen.fillText(text, x, y, SIZE - 240);
  }
  function box(colour: string, ...bounds: [number, number, number, number]) {
    pen.fillStyle = colour;
    pen.fillRect(...bounds);
  }

  const [scene, emblem] = await Promise.all([
    loadImage(`/scenes/${placeOfDay(day)}.svg`),
    loadImage('/art/daily.svg'),
  ]);
  const width = SIZE * Math.max(1, scene.width / scene.height || 1);
  pen.drawImage(scene, MIDDLE - width / 2, 0, width, SIZE);
  box('#181139d9', 90, 120, SIZE - 180, SIZE - 210);
  Object.assign(pen, { strokeStyle: GOLD, lineWidth: 8 });
  pen.strokeRect(90, 120, SIZE - 180, SIZE - 210);
  pen.drawImage(emblem, MIDDLE - 80, 35, 160, 160);

  write(t.common.game, 270, 68, GOLD);
  write(`${t.common.daily} · ${formatDay(day)}`, 330, 38, PALE);
  write(formatNumber(result.score.total), 490, 160, LIGHT);
  const cleared = result.outcome === 'cleared';
  const summary = cleared ? formatDuration(result.timeMs) : t.play.links(result.links);
  write(`${t.play.outcomes[result.outcome]} · ${summary}`, 565, 42, PALE);

  const figures: [label: string, value: string][] = [[t.daily.streak, String(streak)]];
  if (standing) {
    const { bands, mine, rank, players } = standing;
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
  write(`${location.host}/daily`, 955, 32, PALE);

  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No picture was made')))),
  );
}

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
