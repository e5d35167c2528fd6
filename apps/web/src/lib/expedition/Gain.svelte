<!-- @component What the last move put into the bank, or what a fuse took out, over the end of the time bar. -->
<script lang="ts">
  import { FUSE_COST_MS, LOCK, type Game } from '@raiders/engine';
  import { untrack } from 'svelte';
  import { sound } from '$lib/sound/sound.svelte.ts';
  import { toast } from '$lib/ui/toast.svelte.ts';
  import { formatGain, words } from './words.ts';

  let { game }: { game: Game } = $props();

  const SHOWN_MS = 1500;

  let gain = $state.raw<{ ms: number; rich: boolean } | null>(null);
  let seen = untrack(() => game);

  $effect(() => {
    const before = seen;
    seen = game;
    if (game.head === before.head + 1 && game.pairsLeft <= before.pairsLeft)
      untrack(() => tell(before));
  });

  $effect(() => {
    if (!gain) return;
    const timer = setTimeout(() => (gain = null), SHOWN_MS);
    return () => clearTimeout(timer);
  });

  function tell(before: Game) {
    const { earnings, rules, board } = game;
    const ms = (earnings?.ms ?? 0) - (before.earnings?.ms ?? 0);
    const burnt = (earnings?.burnt ?? 0) - (before.earnings?.burnt ?? 0);
    if (ms) gain = { ms, rich: ms > (rules.bank?.pays.link ?? 0) };
    if (before.board.cells.includes(LOCK) && !board.cells.includes(LOCK)) sound.play('compass');
    if (!burnt) return;
    sound.play('bomb');
    toast(words.t.burnt(formatGain(burnt * FUSE_COST_MS, rules.relaxed)), 'error');
  }
</script>

<span aria-hidden="true">
  {#key gain}
    {#if gain}
      <b class={{ rich: gain.rich, lost: gain.ms < 0 }}>
        {gain.ms < 0 ? '−' : '+'}{formatGain(gain.ms, game.rules.relaxed)}
      </b>
    {/if}
  {/key}
</span>

<style>
  span {
    position: relative;
    margin-left: -6px;
  }
  b {
    position: absolute;
    top: -0.75em;
    right: 0.15em;
    padding: 0 0.55em;
    border-radius: 1em;
    background: var(--night-deep);
    color: var(--good);
    font-size: 0.85em;
    line-height: 1.5;
    white-space: nowrap;
    animation: pop-in 0.3s var(--spring);
  }
  .rich {
    background: var(--gold);
    color: var(--ink);
  }
  .lost {
    background: var(--red);
    color: #fff;
  }
</style>
