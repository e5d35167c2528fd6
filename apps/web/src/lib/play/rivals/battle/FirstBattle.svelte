<!-- @component The countdown for somebody who has never fired an attack. -->
<script lang="ts">
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import BattleLesson from './BattleLesson.svelte';

  let { elapsed }: { elapsed: number } = $props();

  const count = $derived(Math.max(1, Math.ceil(-elapsed / 1000)));

  $effect(() => sound.play('tick', count));
  $effect(() => () => sound.play('go'));
</script>

<div>
  <BattleLesson />
  <p role="timer" aria-live="polite">{t.battle.startsIn(count)}</p>
</div>

<style>
  div {
    position: absolute;
    z-index: 2;
    width: min(94%, 26em);
    padding: 0.9em;
    border: 2px solid var(--gold);
    border-radius: var(--radius);
    background: var(--night);
    box-shadow: var(--shadow);
    animation: pop-in 0.25s var(--spring);
  }
  p {
    margin-top: 0.4em;
    color: var(--gold-light);
    font: 700 1.6em var(--display);
    text-align: center;
  }
</style>
