<!-- @component The player's own pace over the weeks, records, percentiles, and slowest links. -->
<script lang="ts">
  import { formatNumber } from '$lib/i18n/format.ts';
  import { formatTime } from '$lib/leaderboards/time.ts';
  import { api } from '$lib/session/api.ts';
  import Fetched from '$lib/ui/Fetched.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import type { MyProgress } from '@raiders/protocol';
  import Kinds from './Kinds.svelte';
  import Trend from './Trend.svelte';
  import { words } from './words.ts';

  const t = $derived(words.t);
  const formatPace = (pace: number) => pace.toFixed(1);

  const recordsOf = ({ bestSprintMs, bestRunMs, bestPace, bestDaily }: MyProgress) => [
    { label: t.records.sprint, value: bestSprintMs && formatTime(bestSprintMs) },
    { label: t.records.run, value: bestRunMs && formatTime(bestRunMs) },
    { label: t.records.pace, value: bestPace && formatPace(bestPace) },
    { label: t.records.daily, value: bestDaily && formatNumber(bestDaily) },
  ];
</script>

<Fetched load={() => api('GET /api/me/progress')}>
  {#snippet children(progress)}
    <Panel title={t.progress} tone="night">
      <div class="stack" style:--gap="0.6rem">
        {#if progress.pace.length + progress.standings.length === 0}
          <Notice art="sprint" text={t.noProgress} />
        {:else}
          <Trend name={t.pace} weeks={progress.pace} format={formatPace} />
          <Trend name={t.sprints} weeks={progress.sprints} format={formatTime} lowerIsBetter />
          <h3>{t.personalBests}</h3>
          <dl>
            {#each recordsOf(progress) as { label, value } (label)}
              <div class="well">
                <dt class="muted">{label}</dt>
                <dd>{value || '—'}</dd>
              </div>
            {/each}
          </dl>
          {#if progress.standings.length > 0}<h3>{t.percentile}</h3>{/if}
          {#each progress.standings as { board, rank, total } (board)}
            <a href="/leaderboards?board={board}{board === 'sprint' ? '&period=all' : ''}">
              <b>{t.boards[board]}</b>
              {t.standing(Math.ceil((100 * rank) / total), formatNumber(rank), formatNumber(total))}
              <span><i style:width="{(100 * (total - rank + 1)) / total}%"></i></span>
            </a>
          {/each}
        {/if}
        <small class="muted centered">{t.onlyMe}</small>
      </div>
    </Panel>
    {#if progress.kinds.length > 0}
      <Panel title={t.seconds} tight><Kinds kinds={progress.kinds} /></Panel>
    {/if}
  {/snippet}
</Fetched>

<style>
  h3 {
    margin-top: 0.3rem;
    color: var(--gold);
    font-size: 1.05rem;
    text-align: center;
  }

  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
    text-align: center;
  }

  dt {
    font-size: 0.8125rem;
  }

  dd {
    color: var(--gold-light);
    font-size: 1.25rem;
    font-weight: 800;
  }

  a {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    justify-content: space-between;
    gap: 0.15rem 0.5rem;
    min-height: var(--touch);
    color: inherit;
    font-size: 0.9375rem;
    text-decoration: none;
  }

  span {
    display: flex;
    width: 100%;
    height: 10px;
    border-radius: 5px;
    background: #ffffff1a;
    forced-color-adjust: none;
  }

  i {
    border-radius: inherit;
    background: linear-gradient(90deg, #1fa56b, #9cf5c8);
  }
</style>
