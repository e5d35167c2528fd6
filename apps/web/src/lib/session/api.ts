import { createApi } from '@raiders/client';

export const api = createApi((path, init) => fetch(path, init));
