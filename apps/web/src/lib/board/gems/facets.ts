import { between, corner, middle, nearest, type Outline, type Point } from './shapes.ts';

/** A flat face of a stone. Its tone runs from 0, deepest shadow, to 1, white. */
interface Facet {
  corners: Outline;
  tone: number;
}

export interface Faceting {
  facets: Facet[];
  /** The flat top, where the cut has one. */
  table?: Outline;
}

/** How squarely a slope that falls across the edge from `a` to `b` faces the light: -1 to 1. */
function lit([ax, ay]: Point, [bx, by]: Point): number {
  return (0.8 * (bx - ax) - 0.6 * (by - ay)) / (Math.hypot(bx - ax, by - ay) || 1);
}

/** Shrinks an outline towards its centre line, so that bent shapes keep an even border. */
const ring = (outline: Outline, spine: Outline, scale: number): Outline =>
  outline.map((point) => between(nearest(spine, point), point, scale));

/** The facets seen through the flat top, which are lit from the opposite side. */
const pavilion = (table: Outline, spine: Outline): Facet[] =>
  table.flatMap((a, i) => {
    const b = corner(table, i + 1);
    const half = between(a, b, 0.5);
    const [underA, underB] = [nearest(spine, a), nearest(spine, b)];
    const tone = 0.44 - 0.24 * lit(a, b);
    return [
      { corners: [a, b, underB, underA], tone: tone - 0.03 },
      { corners: [between(half, underB, 0.3), underB, underA, a], tone: tone + 0.13 },
    ];
  });

/** Kites and triangles around a table. The outline needs an even number of corners. */
export function brilliant(outline: Outline, spine: Outline = [middle(outline)]): Faceting {
  const stars = ring(outline, spine, 0.78);
  const inner = ring(outline, spine, 0.56);
  const table = inner.filter((_, i) => i % 2 === 0);
  const crown = table.flatMap((top, n): Facet[] => {
    const i = 2 * n;
    const [a, b, c] = [corner(outline, i), corner(outline, i + 1), corner(outline, i + 2)];
    const [star, lastStar] = [corner(stars, i + 1), corner(stars, i - 1)];
    const nextTop = corner(table, n + 1);
    return [
      { corners: [a, star, top, lastStar], tone: 0.42 + 0.36 * lit(lastStar, star) },
      { corners: [top, star, nextTop], tone: 0.62 + 0.28 * lit(top, nextTop) },
      { corners: [a, b, star], tone: 0.2 + 0.22 * lit(a, b) },
      { corners: [b, c, star], tone: 0.42 + 0.16 * lit(b, c) },
    ];
  });
  return { facets: [...crown, ...pavilion(table, spine)], table };
}

/** Two terraces of long facets around a table, as on an emerald. */
export function stepped(outline: Outline, spine: Outline = [middle(outline)]): Faceting {
  const terrace = ring(outline, spine, 0.77);
  const table = ring(outline, spine, 0.54);
  const band = (outer: Outline, inner: Outline, base: number, range: number) =>
    outer.map((a, i): Facet => {
      const b = corner(outer, i + 1);
      const corners = [a, b, corner(inner, i + 1), corner(inner, i)];
      return { corners, tone: base + range * lit(a, b) };
    });
  const crown = [...band(outline, terrace, 0.33, 0.3), ...band(terrace, table, 0.56, 0.34)];
  return { facets: [...crown, ...pavilion(table, spine)], table };
}

/** Slopes that meet in a point or along a ridge, each split so that it flashes. */
export function ridged(outline: Outline, spine: Outline = [middle(outline)]): Faceting {
  const facets = outline.flatMap((a, i) => {
    const b = corner(outline, i + 1);
    const [topA, topB] = [nearest(spine, a), nearest(spine, b)];
    const [breakA, breakB] = [between(a, topA, 0.32), between(b, topB, 0.32)];
    return [
      { corners: [a, b, breakB, breakA], tone: 0.3 + 0.3 * lit(a, b) },
      { corners: [between(a, b, 0.5), breakB, breakA], tone: 0.46 + 0.34 * lit(a, b) },
      { corners: [breakA, breakB, topB, topA], tone: 0.48 + 0.3 * lit(a, b) },
      { corners: [between(breakA, breakB, 0.5), topB, topA], tone: 0.7 + 0.24 * lit(a, b) },
    ];
  });
  return { facets };
}
