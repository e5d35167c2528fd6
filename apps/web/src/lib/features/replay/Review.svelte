<!-- @component A run's pace as a graph, with its longest stalls marked and listed. -->
<script lang="ts">
  import { findPairs, scoreOf } from '@raiders/engine';
  import { formatDuration } from '@raiders/protocol';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Stats from '$lib/kit/Stats.svelte';
  import {
    longestStalls,
    momentAt,
    type OpenLinks,
    type Stall,
    type Timeline,
  } from '$lib/play/playback/timeline.ts';

  interface Props {
    timeline: Timeline;
    time: number;
    /** The stall that the board is showing. */
    stall?: Stall;
    open: OpenLinks | null;
    onstall: (stall: Stall) => void;
    onretry: (stall: Stall) => void;
  }
  let { timeline, time, stall, open, onstall, onretry }: Props = $props();

  const STALLS = 3;
  const [WIDTH, TOP, BOTTOM] = [300, 20, 100];

  const last = $derived(momentAt(timeline, Infinity).game);
  const stalls = $derived(longestStalls(timeline, STALLS));
  const span = $derived(Math.max(1, timeline.duration));

  const x = (ms: number) => (ms / span) * WIDTH;
  const y = (left: number) => TOP + (left / last.pairs) * (BOTTOM - TOP);
  const curve = $derived(
    `M0 ${BOTTOM}${timeline.moments.map(({ time, game }) => `H${x(time)}V${y(game.pairsLeft)}`).join('')}H${WIDTH}`,
  );
  const stats = $derived([
    [t.play.score, formatNumber(scoreOf(last).total)],
    [t.replay.pace, formatNumber(Math.round((last.links * 60_000) / span))],
    [t.replay.bestCombo, last.bestCombo],
  ] as const);
</script>

<Stats {stats} />
<figure>
  <svg
    class="well"
    viewBox="-8 0 {WIDTH + 16} {BOTTOM + 2}"
    role="img"
    aria-label={t.replay.graph(last.pairs - last.pairsLeft, formatDuration(timeline.duration))}
  >
    <path class="area" d="{curve}V{BOTTOM}Z" />
    {#each stalls as { from, to }, rank (from)}
      <rect x={x(from)} y={TOP} width={Math.max(1, x(to - from) - 1)} height={BOTTOM - TOP} />
      <text x={x((from + to) / 2)} y={TOP - 6}>{rank + 1}</text>
    {/each}
    <path class="curve" d={curve} />
    <path class="head" d="M{x(time)} {TOP}V{BOTTOM}" />
  </svg>
  <figcaption class="muted">
    {t.replay.graphNote}
    {stalls.length > 0 ? t.replay.pickStall : t.replay.noStalls}
  </figcaption>
</figure>
<ol class="rows">
  {#each stalls as one, rank (one.from)}
    <li>
      <button class="well" aria-pressed={one === stall} onclick={() => onstall(one)}>
        <b class="rank">{rank + 1}</b>
        <b>{t.replay.stall(((one.to - one.from) / 1000).toFixed(1), formatDuration(one.from))}</b>
        <small class="muted">
          {one === stall && open && open.pairs.length < open.total
            ? t.replay.showing(open.first + 1, open.first + open.pairs.length, open.total)
            : t.replay.open(findPairs(momentAt(timeline, one.from).game.board).length)}
        </small>
      </button>
      <button class="well retry" onclick={() => onretry(one)}>{t.replay.tryAgain}</button>
    </li>
  {/each}
</ol>

<style>
  figcaption {
    font-size: 0.8rem;
  }
  svg {
    display: block;
    margin-bottom: 0.3rem;
    padding: 0.4rem;
  }
  .area {
    fill: #f2c14e33;
  }
  .curve {
    fill: none;
    stroke: var(--gold);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .head {
    stroke: #fff;
    stroke-width: 1.5;
  }
  rect {
    fill: #ff5a4d55;
  }
  text {
    fill: var(--bad);
    font-size: 13px;
    font-weight: 800;
    text-anchor: middle;
  }
  button {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: 0.6rem;
    width: 100%;
    padding-block: 0.3rem;
    border: 2px solid var(--line);
    line-height: 1.2;
    text-align: left;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6.4rem;
    font-size: 0.9375rem;
    gap: 0.3rem;
  }
  .retry {
    display: block;
    padding-inline: 0.2rem;
    text-align: center;
    color: var(--accent);
    font-size: 0.75rem;
    font-weight: 700;
  }
  [aria-pressed='true'] {
    border-color: #6ee7ff;
  }
  .rank {
    grid-row: span 2;
    width: 1.7em;
    border-radius: 50%;
    background: var(--red);
    color: #fff;
    line-height: 1.7;
    text-align: center;
  }
</style>
