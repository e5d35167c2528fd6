export interface Row {
  readonly measure: string;
  /** The number that is held against the target, for scripts. */
  readonly value: number;
  readonly figure: string;
  readonly target: string;
  /** Null for a figure that has no target. */
  readonly met: boolean | null;
}

export interface Options {
  /** Replaces the number of players that a measure would use. */
  readonly players?: number;
  /** How long a load is measured for, once all its players are in. */
  readonly seconds: number;
  /** The rows of the larger leaderboard. */
  readonly rows: number;
  readonly soakMinutes: number;
}

export function percentile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor((values.length - 1) * share + 0.5)] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);
export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Three significant digits, or all of a whole part that has more. */
export const show = (value: number): string =>
  value.toLocaleString('en', Math.abs(value) < 100 ? SMALL : { maximumFractionDigits: 0 });
const SMALL = { maximumSignificantDigits: 3 };

export function atMost(
  measure: string,
  value: number,
  limit: number,
  unit: string,
  detail = '',
): Row {
  const figure = `${show(value)}${unit}${detail && ` (${detail})`}`;
  return { measure, value, figure, target: `≤ ${show(limit)}${unit}`, met: value <= limit };
}

export function note(measure: string, value: number, figure: string): Row {
  return { measure, value, figure, target: '', met: null };
}

/** The median of the ratios of readings that were taken together. */
export function ratio(
  measure: string,
  [ours, theirs]: [number[], number[]],
  unit: string,
  limit: number,
): Row {
  const value = median(ours.map((reading, index) => reading / (theirs[index] ?? NaN)));
  const detail = `${show(median(ours))} against ${show(median(theirs))} ${unit}`;
  return atMost(measure, value, limit, '×', detail);
}

export function formatTable(rows: readonly Row[]): string {
  const lines = [
    ['Measure', 'Figure', 'Target', ''],
    ...rows.map(({ measure, figure, target, met }) => {
      return [measure, figure, target, met === null ? '' : met ? 'met' : 'MISSED'];
    }),
  ];
  const width = (column: number) => Math.max(...lines.map((line) => line[column]?.length ?? 0));
  return lines
    .map((line) => line.map((text, column) => text.padEnd(width(column))).join('  '))
    .map((line) => line.trimEnd())
    .join('\n');
}
