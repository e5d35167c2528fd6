// A file of its own, since loading `modes.ts` itself on demand would add a request to every page that shares it.
import type { Setup } from '@raiders/protocol';
import { modeOf } from './modes.ts';

export const nameOf = (setup: Setup): string => modeOf(setup).name;
