<!-- @component Five runs as columns, the best and worst struck out, and the average as a line across. -->
<script lang="ts">
  import { SPRINT_RUNS, SprintView, type Unranked } from '@raiders/protocol';
  import { briefStanding } from '$lib/common/games/standing.ts';
  import { droppedOf } from '$lib/common/leaderboards/leaders.ts';
  import { formatTime } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';

  interface Props {
    label: string;
    five: Pick<SprintView, 'averageMs' | 'toGo' | 'whyNot'> & {
      runs: readonly { runId?: string; timeMs: number | null; unranked?: Unranked }[];
    };
  }
  let { label, five }: Props = $props();

  const { runs, averageMs, toGo, whyNot } = $derived(five);

  const times = $derived(runs.map(({ timeMs }) => timeMs));
  const dropped = $derived(averageMs === null ? [] : droppedOf(times));
  const top = $derived(Math.max(1, ...times.map((time) => time ?? 0)) * 1.1);
  function noteOf(index: number): string {
    const unranked = runs[index]?.unranked;
    if (unranked) return briefStanding(unranked);
    if (averageMs === null) return t.sprint.run(index + 1);
    return [t.sprint.fastest, t.sprint.slowest][dropped.indexOf(index)] ?? t.sprint.counts;
  }
</script>

<figure class="well" aria-label={label}>
  <div class="runs">
    {#each { length: SPRINT_RUNS }, index (index)}
      {const run = $derived(runs[index])}
      <a
        href={run?.runId && `/replay/${run.runId}`}
        class={{ dropped: dropped.includes(index) || run?.timeMs === null, empty: !run }}
      >
        <span class="plot">
          <i style:height="{run ? (100 * (run.timeMs ?? top)) / top : 60}%"></i>
        </span>
        <b>{!run ? '·' : run.timeMs === null ? t.sprint.gaveUp : formatTime(run.timeMs)}</b>
        <small class="muted">{noteOf(index)}</small>
      </a>
    {/each}
    {#if averageMs !== null}<hr style:--share={averageMs / top} />{/if}
  </div>
  <figcaption>
    {#if averageMs === null}
      {t.sprint.toGo(toGo)}
    {:else}
      {t.sprint.average} <strong>{formatTime(averageMs)}</strong>
    {/if}
  </figcaption>
</figure>
{#if whyNot}
  <p class="muted prose">
    {t.sprint.whyNot[whyNot]}
    {averageMs === null ? '' : t.sprint.toWeek(toGo)}
  </p>
{/if}

<style>
  figure {
    --plot: clamp(2.2rem, 9vh, 5rem);
    padding-inline: 0.3rem;
    text-align: center;
  }
  .runs {
    position: relative;
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
  }
  a {
    display: grid;
    align-content: flex-start;
    border-radius: 8px;
    color: inherit;
    font-size: min(0.875rem, 3.5vw);
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
    text-decoration: none;
  }
  .plot {
    display: flex;
    align-items: flex-end;
    justify-content: center;
    height: var(--plot);
    margin-bottom: 0.2rem;
  }
  i {
    width: 62%;
    border: 2px solid var(--gold-deep);
    border-radius: 8px 8px 3px 3px;
    background: var(--gilt);
    forced-color-adjust: none;
  }
  .dropped i {
    border-color: var(--line);
    background: repeating-linear-gradient(135deg, var(--line) 0 2px, transparent 2px 7px);
  }
  .dropped b {
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }
  .empty i {
    border: 2px dashed var(--line);
    background: none;
  }
  hr {
    position: absolute;
    inset: calc(var(--plot) * (1 - var(--share))) 0 auto;
    margin: 0;
    border: 0;
    border-top: 2px dashed var(--accent);
    pointer-events: none;
  }
  figcaption {
    margin-top: 0.3rem;
    font-weight: 700;
  }
  strong {
    margin-left: 0.2em;
    color: var(--accent);
    font: 700 1.7rem/1.1 var(--display);
    font-variant-numeric: lining-nums;
  }
</style>
