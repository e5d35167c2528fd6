<!-- @component One racer's name and how much of the board they have cleared. -->
<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { racerName } from '$lib/ui/racer.ts';
  import type { Progress, Racer } from '@raiders/protocol';

  interface Props {
    racer: Racer;
    progress: Pick<Progress, 'pairsLeft' | 'resigned'>;
    pairs: number;
    mine?: boolean;
    /** The ids of the players who are disconnected. */
    away?: readonly string[];
  }
  let { racer, progress, pairs, mine = false, away = [] }: Props = $props();

  const t = $derived(i18n.t.play);
  const name = $derived(mine ? i18n.t.common.you : racerName(racer));
  const done = $derived(pairs - progress.pairsLeft);
  const mark = $derived.by(() => {
    if (progress.pairsLeft === 0) return { name: 'check', label: t.outcomes.cleared } as const;
    if (progress.resigned) return { name: 'flag', label: t.outcomes.resigned } as const;
    const gone = racer.kind === 'player' && away.includes(racer.player?.id ?? '');
    return gone ? ({ name: 'block', label: t.away } as const) : null;
  });
</script>

<div class={['racer', { mine }]}>
  <div class="line">
    <span class="face"><Avatar {racer} size={26} /></span>
    <span class="name">{name}</span>
    {#if mark}
      <span class="mark {mark.name}" title={mark.label}><Icon {...mark} /></span>
    {:else}
      <span class="left" aria-hidden="true">{done}/{pairs}</span>
    {/if}
  </div>
  <div
    role="progressbar"
    aria-label={name}
    aria-valuemax={pairs}
    aria-valuenow={done}
    aria-valuetext={t.pairsLeft(progress.pairsLeft)}
  >
    <i style:scale="{done / pairs} 1"></i>
  </div>
</div>

<style>
  .racer {
    --bar: #ff8a7a;
  }
  .mine {
    --bar: var(--gold);
    color: var(--gold-light);
  }
  .line {
    display: flex;
    align-items: center;
    gap: 0.3em;
    font-size: 0.75em;
    font-weight: 700;
    line-height: 1.25;
  }
  .face {
    display: none;
  }
  .name {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .left {
    /* Nothing at all in a bar under 90 px, where the name needs the room. */
    max-width: calc((100% - 90px) * 999);
    overflow: hidden;
    font-variant-numeric: tabular-nums;
  }
  .mark {
    display: flex;
    color: var(--bad);
  }
  .check {
    color: var(--good);
  }
  [role='progressbar'] {
    height: 0.32em;
    overflow: hidden;
    border-radius: 1em;
    background: #ffffff2e;
  }
  i {
    display: block;
    height: 100%;
    background: var(--bar);
    transform-origin: left;
    transition: scale 0.25s;
    will-change: scale;
  }
  @media (orientation: landscape) and (min-height: 541px) {
    .line {
      margin-bottom: 0.25em;
      font-size: 0.85em;
    }
    .face {
      display: flex;
    }
  }
  @media (forced-colors: active) {
    [role='progressbar'] {
      outline: 1px solid;
    }
    i {
      background: Highlight;
    }
  }
</style>
