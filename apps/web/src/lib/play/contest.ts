// All of the play screen that only a match of several seats needs. It loads during the countdown.
export { default as Arsenal } from '$lib/battle/Arsenal.svelte';
export { default as FirstBattle } from '$lib/battle/FirstBattle.svelte';
export { default as Incoming } from '$lib/battle/Incoming.svelte';
export { default as Weather } from '$lib/battle/Weather.svelte';
export { default as Cheer } from './Cheer.svelte';
export { default as Position } from './Position.svelte';
export { Race } from './race.svelte.ts';
export { default as Rivals } from './Rivals.svelte';
