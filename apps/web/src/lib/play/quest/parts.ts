// What the play screen needs only for a goal, a guardian or a relic. It loads with them.
export { default as GoalBar } from './GoalBar.svelte';
export { describeWin, notesOf } from './goal.ts';
export { default as QuestEffects } from './QuestEffects.svelte';
export { default as QuestNews } from './QuestNews.svelte';
export { default as RelicButton } from './RelicButton.svelte';
