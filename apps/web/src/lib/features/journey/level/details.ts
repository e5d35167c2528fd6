// All that a level's page needs beyond a newcomer's first game, which is kept light by loading this
// on demand. It brings the play screen's parts for goals too, so that the clock never waits for them.
import '$lib/play/quest/parts.ts';

export { linesOf, titleOf } from '$lib/session/story.ts';
export { default as Brief } from './Brief.svelte';
export { default as Target } from './Target.svelte';
export { default as Trail } from './Trail.svelte';
