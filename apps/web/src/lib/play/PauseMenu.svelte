<!-- @component
  The button and dialog to pause a run, or to resign where the rules allow no pause.
-->
<script lang="ts">
  import type { Phase } from '@raiders/engine';
  import { RANKED_PAUSES } from '@raiders/protocol';
  import { beforeNavigate, goto } from '$app/navigation';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { shortcutOf } from '$lib/kit/input.ts';
  import { ask, openQuestion } from '$lib/kit/overlays.svelte.ts';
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

  const pausesLeft = $derived(
    match.view?.rules.relaxed ? Infinity : RANKED_PAUSES - (match.run?.game.pauses ?? 0),
  );
  let mayLeave = false;

  const confirm = ({ title, line }: { title: string; line: string }, yes: string, more?: string) =>
    ask({ title, lines: more ? [line, more] : [line], yes, no: t.play.keepPlaying });

  async function pause() {
    if (pausesLeft !== 0 || (await confirm(t.play.pauseAgain, t.play.pause)))
      match.play({ kind: 'pause' });
  }

  // Where the page itself would unload, cancelling makes the browser ask.
  beforeNavigate(async ({ cancel, willUnload, to, delta }) => {
    if (pausable || over || mayLeave) return;
    cancel();
    if (willUnload || !to || !(mayLeave = await confirm(t.play.leaveAnyway, t.play.leave, stake)))
      return;
    if (delta) history.go(delta);
    else await goto(to.url);
  });

  const resume = () => match.play({ kind: 'resume' });

  function onkeydown(event: KeyboardEvent) {
    if (shortcutOf(event) !== 'p' || over || openQuestion()) return;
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
      {#if pausesLeft <= 0}<p class="well">
          {pausesLeft === 0 ? t.play.lastPause : t.play.pauseAgain.line}
        </p>{/if}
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
