<!-- @component The runs behind a row, each a link to its replay: boards' scores, or a sprint's times. -->
<script lang="ts">
  import type { RowParts } from '@raiders/protocol';
  import { droppedOf } from '$lib/common/leaderboards/leaders.ts';
  import { formatNumber, formatTime } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';

  let { parts }: RowParts = $props();

  const dropped = $derived(droppedOf(parts.map(({ timeMs }) => timeMs)));
</script>

<div class="cards">
  {#each parts as { runId, setup, score, timeMs }, index (runId)}
    <a href="/replay/{runId}">
      {#if setup.mode === 'campaign'}
        <small class="muted">{t.common.level(setup.level)}</small>
        <b>{formatNumber(score)}</b>
      {:else if setup.mode === 'expedition'}
        <small class="muted">{t.leaderboards.boardNumber(setup.board)}</small>
        <b>{formatNumber(score)}</b>
      {:else}
        <small class="muted">
          {dropped.includes(index) ? t.leaderboards.dropped : t.leaderboards.counted}
        </small>
        <b class={{ dropped: dropped.includes(index) }}>
          {timeMs === null ? '—' : formatTime(timeMs)}
        </b>
      {/if}
      <Icon name="play" label={t.leaderboards.replay} />
    </a>
  {/each}
</div>

<style>
  div {
    gap: 0.2rem;
    width: 100%;
    animation: fade-in 0.2s;
    --card: max(3.4rem, 18%);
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
