export const fill = (path: string, paint: string, opacity = 1): string =>
  `<path d='${path}' fill='${paint}' opacity='${opacity}'/>`;

export const stroke = (path: string, paint: string, width: number, opacity = 1): string =>
  `<path d='${path}' fill='none' stroke='${paint}' stroke-width='${width}' opacity='${opacity}'/>`;

export const group = (transform: string, content: string): string =>
  `<g transform='${transform}'>${content}</g>`;

const stops = (colours: string[]) =>
  colours.map((c, i) => `<stop offset='${i / (colours.length - 1)}' stop-color='${c}'/>`).join('');

/** Runs from the lit corner, top left, to the far one. */
export const linearGradient = (id: string, ...colours: string[]): string =>
  `<linearGradient id='${id}' x1='.2' x2='.8' y2='1'>${stops(colours)}</linearGradient>`;

/** Centred where light that entered from the top left gathers inside a stone. */
export const radialGradient = (id: string, ...colours: string[]): string =>
  `<radialGradient id='${id}' cx='.62' cy='.72' r='.75'>${stops(colours)}</radialGradient>`;

export const dataUrl = (content: string): string =>
  'data:image/svg+xml,' +
  encodeURIComponent(
    `<svg xmlns='http://www.w3.org/2000/svg' viewBox='-50 -50 100 100' stroke-linejoin='round' stroke-linecap='round'>${content}</svg>`,
  );
