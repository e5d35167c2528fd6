import type { Asset } from '$app/types';
import type { Attack, Prop } from '@raiders/engine';

/** Less the "any string" that SvelteKit adds, so that a missing picture is a type error. */
type Listed<File> = File extends unknown ? (string extends File ? never : File) : never;

export const propArt = (prop: Prop | Attack): Listed<Asset> => `/art/${prop}.svg`;
