<!-- @component The runs behind a row, each a link to its replay: boards' scores, or a sprint's times. -->
<script lang="ts">
  import { formatNumber } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Icon from '$lib/ui/Icon.svelte';
  import type { RowParts } from '@raiders/protocol';
  import { droppedOf, formatTime } from './time.ts';
  import { words } from './words.ts';

  let { parts }: RowParts = $props();

  const t = $derived(words.t);
  const dropped = $derived(droppedOf(parts.map(({ timeMs }) => timeMs)));
</script>

<div>
  {#each parts as { runId, setup, score, timeMs }, index (runId)}
    <a href="/replay/{runId}">
      {#if setup.mode === 'campaign'}
        <small class="muted">{i18n.t.common.level(setup.level)}</small>
        <b>{formatNumber(score)}</b>
      {:else if setup.mode === 'expedition'}
        <small class="muted">{t.boardNumber(setup.board)}</small>
        <b>{formatNumber(score)}</b>
      {:else}
        <small class="muted">{dropped.includes(index) ? t.dropped : t.counted}</small>
        <b class={{ dropped: dropped.includes(index) }}>
          {timeMs === null ? '—' : formatTime(timeMs)}
        </b>
      {/if}
      <Icon name="play" label={t.replay} />
    </a>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(3.4rem, 18%), 1fr));
    gap: 0.2rem;
    width: 100%;
    animation: fade-in 0.2s;
  }

  a {
    display: grid;
    justify-items: center;
    padding-block: 0.25rem 0.35rem;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: #fffcf3;
    font-size: 0.8125rem;
    font-variant-numeric: tabular-nums;
    text-decoration: none;
  }

  b {
    color: var(--text);
  }

  .dropped {
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }
</style>
