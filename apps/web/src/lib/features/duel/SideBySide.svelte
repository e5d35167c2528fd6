<!-- @component Two tries on one graph: who led when, and where it was won. The player's is the first. -->
<script lang="ts">
  import { leadsOf, pairsDoneAt } from '@raiders/engine';
  import { formatDuration, type DuelResult } from '@raiders/protocol';
  import ReportButton from '$lib/common/players/ReportButton.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import { figureOfTry, nameOf } from './duel.ts';

  let { tries, pairs }: { tries: [DuelResult, DuelResult]; pairs: number } = $props();

  const [WIDTH, HEIGHT] = [320, 130];
  const names = $derived([t.common.you, nameOf(tries[1].player)]);
  const endMs = $derived(Math.max(1, ...tries.map(({ timeMs }) => timeMs)));
  const x = (ms: number) => (WIDTH * ms) / endMs;
  const y = (done: number) => HEIGHT * (1 - done / pairs);
  const pathOf = ({ spared, times }: DuelResult) =>
    `M0 ${y(spared)}${times.map((at, link) => `H${x(at)}V${y(spared + link + 1)}`).join('')}`;

  const leads = $derived(leadsOf(tries));
  const decisive = $derived(tries[0].place === tries[1].place ? undefined : leads.at(-1));
  const story = $derived.by(() => {
    if (!decisive) return null;
    const { leader, from } = decisive;
    const name = leader ? names[1] : undefined;
    if (leads.length === 1) return t.duel.ledThroughout(name);
    return t.duel.wonAt(name, formatDuration(from), pairs - pairsDoneAt(tries[leader], from));
  });
</script>

<div class="stack" style:--gap="0.6rem">
  <ul>
    {#each tries as tried, side (side)}
      <li class="well side-{side}">
        <span class="ellipsis" translate="no">{names[side]}</span>
        <b>{figureOfTry(tried)}</b>
        {#if tried.spared}<small class="muted">{t.rivals.headStart(tried.spared)}</small>{/if}
        {#if tried.runId && tried.times.length > 0}
          <a href="/replay/{tried.runId}" aria-label={t.rivals.replayOf(names[side] ?? '')}>
            <Icon name="play" />
            {t.modes.replay}
          </a>
        {/if}
      </li>
    {/each}
  </ul>
  <svg
    viewBox="-4 -6 {WIDTH + 8} {HEIGHT + 42}"
    role="img"
    aria-label={t.duel.graph(Math.max(0, leads.length - 1))}
  >
    <path class="grid" d="M0 0H{WIDTH}M0 {HEIGHT / 2}H{WIDTH}M0 {HEIGHT}H{WIDTH}" />
    {#each leads as { from, to, leader } (from)}
      <rect class="side-{leader}" x={x(from)} y={HEIGHT + 8} width={x(to - from)} height="10" />
    {/each}
    <path class="side-1" d={pathOf(tries[1])} />
    <path class="side-0" d={pathOf(tries[0])} />
    {#if decisive && leads.length > 1}
      {const { from, leader } = $derived(decisive)}
      <circle class="side-{leader}" cx={x(from)} cy={y(pairsDoneAt(tries[leader], from))} r="5" />
    {/if}
    <text y={HEIGHT + 32}>0:00</text>
    <text x={WIDTH / 2} y={HEIGHT + 32} text-anchor="middle">{t.duel.whoLed}</text>
    <text x={WIDTH} y={HEIGHT + 32} text-anchor="end">{formatDuration(endMs)}</text>
  </svg>
  {#if story}<p class="centered">{story}</p>{/if}
  {#if tries[1].player?.nickname}<div class="cluster">
      <ReportButton about={{ playerId: tries[1].player.id }} />
    </div>{/if}
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: flex-start;
    padding-bottom: 0;
    border-top: 4px solid var(--side);
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
  }
  li:not(:has(a)) {
    padding-bottom: 0.6rem;
  }
  b {
    color: var(--side);
    font: 700 1.4rem/1.3 var(--display);
    font-variant-numeric: lining-nums;
  }
  a {
    color: inherit;
    font-size: 0.875rem;
    line-height: var(--touch);
  }
  .side-0 {
    --side: #a31f24;
  }
  .side-1 {
    --side: #2150b8;
  }
  svg {
    forced-color-adjust: none;
  }
  path {
    fill: none;
    stroke: var(--side);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  .grid {
    stroke: var(--line);
    stroke-width: 1;
    stroke-dasharray: 3;
  }
  rect {
    fill: var(--side);
  }
  circle {
    fill: #fff;
    stroke: var(--side);
    stroke-width: 3;
  }
  text {
    fill: var(--muted);
    font-size: 12px;
  }
  p {
    font-weight: 600;
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
</style>
