<script lang="ts">
  import { findLevel, LEVELS, stageOf } from '@raiders/engine';
  import { levelLeaderboard } from '@raiders/protocol';
  import {
    formatLeaderboardName,
    parseLeaderboardName,
    type LeaderboardId,
  } from '$lib/common/leaderboards/names.ts';
  import Button from '$lib/kit/Button.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import { addDays, today } from '$lib/kit/dates.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { selecting } from '$lib/kit/input.ts';

  interface Props {
    leaderboard: LeaderboardId;
    /** The names of the leaderboards that have somebody on them. */
    filled: readonly string[];
    onchange: (leaderboard: LeaderboardId) => void;
  }

  let { leaderboard, filled, onchange }: Props = $props();

  const KINDS = ['campaign', 'daily', 'sprint', 'expedition', 'rating'] as const;
  /** The levels are inside the journey's. */
  const kind = $derived(leaderboard.kind === 'level' ? 'campaign' : leaderboard.kind);
  const kinds = $derived(KINDS.filter((one) => one === kind || filled.includes(one)));
  /** Today's editions, and then the former ones. */
  const LEVEL_NAMES = [
    ...LEVELS.map(({ number, edition }) => levelLeaderboard(number, edition)),
    ...LEVELS.flatMap(({ number, edition }) =>
      Array.from({ length: edition - 1 }, (_, index) => levelLeaderboard(number, index + 1)),
    ),
  ];
  const level = $derived(formatLeaderboardName(leaderboard));
  const levels = $derived([
    'campaign',
    ...LEVEL_NAMES.filter((one) => one === level || filled.includes(one)),
  ]);

  const ofLevel = (name?: string) => (name ? parseLeaderboardName(name) : null);
  const levelBeside = (side: -1 | 1) => ofLevel(levels[levels.indexOf(level) + side]);
  const ofDay = (day: string): LeaderboardId | null =>
    day && day <= today() ? { kind: 'daily', day } : null;
  const show = (next: LeaderboardId | null) => next && onchange(next);

  function labelOf(name: string): string {
    const id = parseLeaderboardName(name);
    if (id.kind !== 'level') return t.leaderboards.allLevels;
    const label = t.common.level(id.level);
    if (id.edition !== findLevel(id.level)?.edition) return t.leaderboards.former(label);
    return `${label} · ${t.story.cities[stageOf(id.level).place]}`;
  }
</script>

{#snippet step(icon: 'back' | 'forward', label: string, to: LeaderboardId | null)}
  <Button variant="secondary" size="small" {icon} {label} disabled={!to} onclick={() => show(to)} />
{/snippet}

{#if kinds.length > 1}
  <section>
    <Choice
      label={t.leaderboards.board}
      hideLabel
      options={kinds.map((value) => ({ value, label: t.leaderboards.kinds[value] }))}
      value={kind}
      onchange={(kind) => show(kind === 'daily' ? ofDay(today()) : { kind })}
    />
  </section>
{/if}
{#if kind === 'campaign' && levels.length > 1}
  <div>
    {@render step('back', t.leaderboards.previous.level, levelBeside(-1))}
    <select
      {@attach selecting(level)}
      aria-label={t.leaderboards.level}
      onchange={(event) => show(ofLevel(event.currentTarget.value))}
    >
      {#each levels as name (name)}<option value={name}>{labelOf(name)}</option>{/each}
    </select>
    {@render step('forward', t.leaderboards.next.level, levelBeside(1))}
  </div>
{:else if leaderboard.kind === 'daily'}
  <div>
    {@render step('back', t.leaderboards.previous.daily, ofDay(addDays(leaderboard.day, -1)))}
    <input
      type="date"
      aria-label={t.leaderboards.day}
      value={leaderboard.day}
      max={today()}
      onchange={(event) => show(ofDay(event.currentTarget.value))}
    />
    {@render step('forward', t.leaderboards.next.daily, ofDay(addDays(leaderboard.day, 1)))}
  </div>
{/if}

<style>
  @media (min-width: 52rem) {
    section :global(label) {
      width: 100%;
    }
  }

  div {
    display: flex;
    gap: 0.5rem;
    padding-bottom: 2px;
  }

  select,
  input {
    flex: 1;
    width: 0;
    height: 46px;
    padding: 0 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--night);
    font-weight: 700;
    text-align: center;
  }
</style>
