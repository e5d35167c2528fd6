// The parts of the play screen that only a match with rivals needs. They load during the countdown.
export { default as Arsenal } from './battle/Arsenal.svelte';
export { default as FirstBattle } from './battle/FirstBattle.svelte';
export { default as Incoming } from './battle/Incoming.svelte';
export { default as AttackEffects } from './battle/AttackEffects.svelte';
export { default as Cheer } from './Cheer.svelte';
export { default as Position } from './Position.svelte';
export { Race } from './race.svelte.ts';
export { default as Rivals } from './Rivals.svelte';
