// Not in `+layout.ts`, which the browser would have to load.
export const ssr = false;
