<!-- @component The player's own pace over the weeks, records, percentiles, and slowest links. -->
<script lang="ts">
  import type { MyProgress } from '@raiders/protocol';
  import Kinds from '$lib/common/links/Kinds.svelte';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { formatNumber, formatTime } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import Stats from '$lib/kit/Stats.svelte';
  import { api } from '$lib/session/api.ts';
  import Trend from './Trend.svelte';

  const formatPace = (pace: number) => pace.toFixed(1);

  const recordsOf = ({ bestSprintMs, bestRunMs, bestPace, bestDaily }: MyProgress) => [
    bestSprintMs ? ([t.profile.records.sprint, formatTime(bestSprintMs)] as const) : null,
    bestRunMs ? ([t.profile.records.run, formatTime(bestRunMs)] as const) : null,
    bestPace ? ([t.profile.records.pace, formatPace(bestPace)] as const) : null,
    bestDaily ? ([t.profile.records.daily, formatNumber(bestDaily)] as const) : null,
  ];
</script>

<Fetched load={() => api('GET /api/me/progress')}>
  {#snippet children(progress)}
    {#if progress.pace.length + progress.standings.length > 0}
      <Panel title={t.profile.progress} tone="night">
        <div class="stack" style:--gap="0.6rem">
          <Trend name={t.profile.pace} weeks={progress.pace} format={formatPace} />
          <Trend
            name={t.profile.sprints}
            weeks={progress.sprints}
            format={formatTime}
            lowerIsBetter
          />
          <h3>{t.profile.personalBests}</h3>
          <Stats box="each" stats={recordsOf(progress)} --least="40%" />
          {#if progress.standings.length > 0}<h3>{t.profile.percentile}</h3>{/if}
          {#each progress.standings as { board, rank, total } (board)}
            <a href="/leaderboards?board={board}{board === 'sprint' ? '&period=all' : ''}">
              <b>{t.profile.boards[board]}</b>
              {t.profile.standing(
                Math.ceil((100 * rank) / total),
                formatNumber(rank),
                formatNumber(total),
              )}
              <span><i style:width="{(100 * (total - rank + 1)) / total}%"></i></span>
            </a>
          {/each}
          <small class="muted centered">{t.profile.onlyMe}</small>
        </div>
      </Panel>
    {/if}
    {#if progress.kinds.length > 0}
      <Panel title={t.profile.seconds} tight>
        <div class="stack">
          <Kinds kinds={progress.kinds} note={t.profile.secondsNote} />
          <Button variant="secondary" icon="search" href="/practice">{t.modes.slowLinks}</Button>
        </div>
      </Panel>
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
