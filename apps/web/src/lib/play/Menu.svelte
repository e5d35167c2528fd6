<!-- @component The way out of a run: pause where the rules allow it, and otherwise resign. -->
<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { shortcutOf } from '$lib/ui/keys.ts';
  import type { Phase } from '@raiders/engine';
  import type { LiveMatch } from './live.svelte.ts';
  import type { PlayProps } from './options.ts';

  interface Props extends Pick<PlayProps, 'onleave' | 'pauseMenu' | 'stake'> {
    match: LiveMatch;
    pausable: boolean;
    phase: Phase | 'waiting' | 'over';
  }
  let { match, pausable, phase, onleave, pauseMenu, stake }: Props = $props();

  const t = $derived(i18n.t.play);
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
  <Button variant="secondary" size="small" icon="leave" label={t.leave} onclick={onleave} />
{:else if pausable}
  <Button
    variant="secondary"
    size="small"
    icon="pause"
    label={t.pause}
    {disabled}
    onclick={pause}
  />
{:else}
  <Button
    variant="secondary"
    size="small"
    icon="flag"
    label={t.resign}
    {disabled}
    onclick={() => (confirming = true)}
  />
{/if}

{#if paused}
  <Dialog title={t.paused} --width="20rem">
    <div class="stack centered">
      <p>{t.pausedNote}</p>
      <Button size="large" icon="play" onclick={resume}>{t.resume}</Button>
      {#if match.view}{@render pauseMenu?.(match.view)}{/if}
      <Button variant="secondary" icon="leave" onclick={onleave}>{t.leave}</Button>
    </div>
  </Dialog>
{:else if confirming && !over}
  <Dialog title={t.resignTitle} --width="22rem" onclose={() => (confirming = false)}>
    <div class="stack centered">
      <p>{t.resignNote} {stake}</p>
      <Button onclick={() => (confirming = false)}>{t.keepPlaying}</Button>
      <Button variant="danger" icon="flag" onclick={() => match.play({ kind: 'resign' })}>
        {t.resign}
      </Button>
    </div>
  </Dialog>
{/if}
