<script lang="ts">
  import { findLevel, levelIndex, LEVELS, STAGES } from '@raiders/engine';
  import type { LeaderboardId } from '$lib/common/leaderboards/names.ts';
  import Button from '$lib/kit/Button.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import { addDays, today } from '$lib/kit/dates.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { selecting } from '$lib/kit/input.ts';

  let {
    leaderboard,
    onchange,
  }: { leaderboard: LeaderboardId; onchange: (leaderboard: LeaderboardId) => void } = $props();

  const KINDS = ['campaign', 'level', 'daily', 'sprint', 'expedition', 'rating'] as const;

  const ofLevel = (level: number): LeaderboardId | null =>
    findLevel(level) ? { kind: 'level', level } : null;
  const levelBeside = (level: number, side: -1 | 1) =>
    ofLevel(LEVELS[levelIndex(level) + side]?.number ?? 0);
  const ofDay = (day: string): LeaderboardId | null =>
    day && day <= today() ? { kind: 'daily', day } : null;
  const show = (next: LeaderboardId | null) => next && onchange(next);

  function choose(kind: LeaderboardId['kind']) {
    if (kind === 'level') show(ofLevel(1));
    else show(kind === 'daily' ? ofDay(today()) : { kind });
  }
</script>

{#snippet step(icon: 'back' | 'forward', label: string, to: LeaderboardId | null)}
  <Button variant="secondary" size="small" {icon} {label} disabled={!to} onclick={() => show(to)} />
{/snippet}

<section>
  <Choice
    label={t.leaderboards.board}
    hideLabel
    options={KINDS.map((value) => ({ value, label: t.leaderboards.kinds[value] }))}
    value={leaderboard.kind}
    onchange={choose}
  />
</section>
{#if leaderboard.kind === 'level'}
  <div>
    {@render step('back', t.leaderboards.previous.level, levelBeside(leaderboard.level, -1))}
    <select
      {@attach selecting(leaderboard.level)}
      aria-label={t.leaderboards.level}
      onchange={(event) => show(ofLevel(Number(event.currentTarget.value)))}
    >
      {#each STAGES as { place, levels } (place)}
        {#each levels as { number } (number)}
          <option value={number}>
            {t.common.level(number)} · {t.story.places[place].name}
          </option>
        {/each}
      {/each}
    </select>
    {@render step('forward', t.leaderboards.next.level, levelBeside(leaderboard.level, 1))}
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
  /* Two even rows, where one cannot hold them all. */
  @media (max-width: 32rem) {
    section :global(label) {
      min-width: 30%;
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
