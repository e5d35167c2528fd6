<!-- @component
  The button and dialog to pause a run, or to resign where the rules allow no pause.
-->
<script lang="ts">
  import type { Phase } from '@raiders/engine';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { shortcutOf } from '$lib/kit/input.ts';
  import type { LiveMatch } from './live.svelte.ts';
  import type { PlayProps } from './props.ts';

  interface Props extends Pick<PlayProps, 'onleave' | 'pauseMenu' | 'stake'> {
    match: LiveMatch;
    pausable: boolean;
    phase: Phase | 'waiting' | 'over';
  }
  let { match, pausable, phase, onleave, pauseMenu, stake }: Props = $props();

  const paused = $derived(phase === 'paused');
  const disabled = $derived(phase === 'waiting');
  const over = $derived(phase !== 'playing' && !paused && !disabled);
  let confirming = $state(false);

  const pause = () => match.play({ kind: 'pause' });
  const resume = () => match.play({ kind: 'resume' });

  function onkeydown(event: KeyboardEvent) {
    if (shortcutOf(event) !== 'p') return;
    if (paused) resume();
    else pause();
  }
</script>

<svelte:window {onkeydown} />

{#if over}
  <Button variant="secondary" size="small" icon="leave" label={t.play.leave} onclick={onleave} />
{:else if pausable}
  <Button
    variant="secondary"
    size="small"
    icon="pause"
    label={t.play.pause}
    {disabled}
    onclick={pause}
  />
{:else}
  <Button
    variant="secondary"
    size="small"
    icon="flag"
    label={t.play.resign}
    {disabled}
    onclick={() => (confirming = true)}
  />
{/if}

{#if paused}
  <Dialog title={t.play.paused} --width="20rem">
    <div class="stack centered">
      <p>{t.play.pausedNote}</p>
      <Button size="large" icon="play" onclick={resume}>{t.play.resume}</Button>
      {#if match.view}{@render pauseMenu?.(match.view)}{/if}
      <Button variant="secondary" icon="leave" onclick={onleave}>{t.play.leave}</Button>
    </div>
  </Dialog>
{:else if confirming && !over}
  <Dialog title={t.play.resignTitle} --width="22rem" onclose={() => (confirming = false)}>
    <div class="stack centered">
      <p>{t.play.resignNote} {stake}</p>
      <Button onclick={() => (confirming = false)}>{t.play.keepPlaying}</Button>
      <Button variant="danger" icon="flag" onclick={() => match.play({ kind: 'resign' })}>
        {t.play.resign}
      </Button>
    </div>
  </Dialog>
{/if}
