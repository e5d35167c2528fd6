import { createApi } from '@raiders/client';
import { setClockBy } from './clock.svelte.ts';

export const api = createApi(async (path, init) => {
  const response = await fetch(path, init);
  setClockBy(response);
  return response;
});
