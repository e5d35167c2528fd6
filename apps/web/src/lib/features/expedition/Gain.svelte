<!-- @component Flashes the time that the last move gained or lost, at the end of the time bar. -->
<script lang="ts">
  import { FUSE_COST_MS, LOCK, type Game } from '@raiders/engine';
  import { formatGain } from '$lib/common/expedition/texts.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { toast } from '$lib/kit/overlays.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { temporary, watch } from '$lib/kit/timing.svelte.ts';

  let { game }: { game: Game } = $props();

  const SHOWN_MS = 1500;

  const gain = temporary<{ ms: number; rich: boolean }>(SHOWN_MS);
  watch(
    () => game,
    (_, before) => {
      if (game.head === before.head + 1 && game.pairsLeft <= before.pairsLeft) announce(before);
    },
  );

  function announce(before: Game) {
    const { earnings, rules, board } = game;
    const ms = (earnings?.ms ?? 0) - (before.earnings?.ms ?? 0);
    const burnt = (earnings?.burnt ?? 0) - (before.earnings?.burnt ?? 0);
    if (ms) gain.value = { ms, rich: ms > (rules.bank?.pays.link ?? 0) };
    if (before.board.cells.includes(LOCK) && !board.cells.includes(LOCK)) sound.play('compass');
    if (!burnt) return;
    sound.play('bomb');
    toast(t.expedition.burnt(formatGain(burnt * FUSE_COST_MS, rules.relaxed)), 'error');
  }
</script>

<span aria-hidden="true">
  {#key gain.value}
    {#if gain.value}
      <b class={{ rich: gain.value.rich, lost: gain.value.ms < 0 }}>
        {gain.value.ms < 0 ? '−' : '+'}{formatGain(gain.value.ms, game.rules.relaxed)}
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
