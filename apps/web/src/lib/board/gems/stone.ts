import type { Faceting } from './facets.ts';
import {
  between,
  curve,
  fill,
  group,
  linearGradient,
  middle,
  nearest,
  polygon,
  radialGradient,
  stroke,
  type Outline,
  type Point,
} from './shapes.ts';

/** A stone's colours as 0xrrggbb: in shadow, in its body, and where light gathers. */
export type Palette = readonly [deep: number, body: number, glow: number];

/** One piece of a jewel. Later pieces lie on earlier ones; `id` keeps their gradients apart. */
export interface Piece {
  edge: string;
  palette: Palette;
  paint: (id: string) => string;
}

export interface Design {
  pieces: readonly Piece[];
  glint: Point;
}

export const GOLD: Palette = [0x8a4a08, 0xf5b828, 0xfff0a0];
export const JET: Palette = [0x08070f, 0x24223a, 0x77779c];

/** Facets of one tone share a path, which keeps a full board cheap to draw. */
const TONES = 16;

function colour([deep, body, glow]: Palette, tone: number): string {
  const ramp = [0x0c0618, deep, body, glow, 0xffffff];
  const position = Math.min(3.99, 0.8 + 3 * tone);
  const [from = 0, to = 0] = ramp.slice(Math.floor(position));
  const channel = (shift: number) => {
    const [a, b] = [(from >> shift) & 255, (to >> shift) & 255];
    return Math.round(a + (b - a) * (position % 1)) << shift;
  };
  return '#' + (channel(16) | channel(8) | channel(0)).toString(16).padStart(6, '0');
}

const clipped = (id: string, path: string, content: string) =>
  `<clipPath id='c${id}'><path d='${path}'/></clipPath><g clip-path='url(#c${id})'>${content}</g>`;

/** A faceted stone. An `inlay` is drawn on it and trimmed to its edge. */
export function cut(
  palette: Palette,
  outline: Outline,
  faceting: (outline: Outline, spine?: Outline) => Faceting,
  { spine, inlay }: { spine?: Outline; inlay?: string } = {},
): Piece {
  const edge = polygon(outline);
  const paint = (id: string) => {
    const { facets, table } = faceting(outline, spine);
    const byTone = new Map<number, string>();
    for (const { corners, tone } of facets) {
      const level = Math.round(tone * TONES) / TONES;
      byTone.set(level, (byTone.get(level) ?? '') + polygon(corners));
    }
    const glow = colour(palette, 0.68);
    return [
      radialGradient(id, `${glow}90`, `${glow}00`, `${glow}00`),
      linearGradient(`g${id}`, '#fffd', `${glow}70`, `${glow}00`, `${glow}00`),
      fill(edge, colour(palette, 0.45)),
      ...[...byTone].map(([tone, path]) => fill(path, colour(palette, tone))),
      inlay ? clipped(id, edge, inlay) : '',
      fill(edge, `url(#${id})`),
      table ? fill(polygon(table), `url(#g${id})`) + stroke(polygon(table), '#fff', 0.7, 0.55) : '',
    ].join('');
  };
  return { edge, palette, paint };
}

/** A domed, polished stone: a cabochon, a pearl or a gold mount. */
export function polished(palette: Palette, outline: Outline, inlay = ''): Piece {
  const edge = curve(outline);
  const centre = middle(outline);
  const lightward = between(centre, nearest(outline, [centre[0] - 90, centre[1] - 120]), 0.72);
  const shine = curve(outline.map((point) => between(lightward, point, 0.42)));
  const paint = (id: string) =>
    radialGradient(id, ...[0.76, 0.5, 0.3, 0.1].map((tone) => colour(palette, tone))) +
    fill(edge, `url(#${id})`) +
    clipped(
      id,
      edge,
      inlay +
        stroke(edge, colour(palette, 0.1), 7, 0.22) +
        stroke(edge, 'url(#bevel)', 3) +
        fill(shine, 'url(#shine)'),
    );
  return { edge, palette, paint };
}

const sparkle = ([x, y]: Point) =>
  group(
    `translate(${x} ${y})`,
    `<circle r='5' fill='#fff' opacity='.3'/>` +
      fill('M0-11Q1-1 11 0 1 1 0 11-1 1-11 0-1-1 0-11', '#fff'),
  );

/** Sets pieces into one jewel, with a shadow beneath, a dark rim and a glint. */
export function jewel({ pieces, glint }: Design): string {
  const rim = ({ edge, palette }: Piece, width: number) =>
    stroke(edge, colour(palette, -0.1), width);
  return [
    linearGradient('shine', '#fff', '#fff8', '#fff0'),
    linearGradient('bevel', '#fffb', '#fff1', '#fff5'),
    group('translate(1.2 3)', stroke(pieces.map(({ edge }) => edge).join(''), '#3a1c08', 5, 0.28)),
    ...pieces.map((piece) => rim(piece, 5)),
    ...pieces.map((piece, i) => (i ? rim(piece, 2.4) : '') + piece.paint(`p${i}`)),
    sparkle(glint),
  ].join('');
}
