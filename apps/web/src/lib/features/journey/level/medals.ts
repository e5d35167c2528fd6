// Loaded on demand, to keep medals out of the first level's download.
export { medalsOfLevel } from '@raiders/engine';
export { default as MedalClock } from '$lib/common/medals/MedalClock.svelte';
export { default as MedalRow } from '$lib/common/medals/MedalRow.svelte';
