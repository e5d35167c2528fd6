<script lang="ts">
  import { findLevel, levelIndex, LEVELS, STAGES } from '@raiders/engine';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import { addDays, today, type Board } from './boards.ts';
  import { words } from './words.ts';

  let { board, onchange }: { board: Board; onchange: (board: Board) => void } = $props();

  const KINDS = ['campaign', 'level', 'daily', 'sprint', 'expedition', 'rating'] as const;
  const t = $derived(words.t);

  const levelLeaderboard = (level: number): Board | null =>
    findLevel(level) ? { kind: 'level', level } : null;
  const levelBeside = (level: number, side: -1 | 1) =>
    levelLeaderboard(LEVELS[levelIndex(level) + side]?.number ?? 0);
  const dayBoard = (day: string): Board | null =>
    day && day <= today() ? { kind: 'daily', day } : null;
  const show = (next: Board | null) => next && onchange(next);

  function choose(kind: Board['kind']) {
    if (kind === 'level') show(levelLeaderboard(1));
    else show(kind === 'daily' ? dayBoard(today()) : { kind });
  }
</script>

{#snippet step(icon: 'back' | 'forward', label: string, to: Board | null)}
  <Button variant="secondary" size="small" {icon} {label} disabled={!to} onclick={() => show(to)} />
{/snippet}

<section>
  <Choice
    label={t.board}
    hideLabel
    options={KINDS.map((value) => ({ value, label: t.kinds[value] }))}
    value={board.kind}
    onchange={choose}
  />
</section>
{#if board.kind === 'level'}
  <div>
    {@render step('back', t.previous.level, levelBeside(board.level, -1))}
    <select
      aria-label={t.level}
      value={board.level}
      onchange={(event) => show(levelLeaderboard(Number(event.currentTarget.value)))}
    >
      {#each STAGES as { place, levels } (place)}
        {#each levels as { number } (number)}
          <option value={number}>
            {i18n.t.common.level(number)} · {i18n.t.story.places[place].name}
          </option>
        {/each}
      {/each}
    </select>
    {@render step('forward', t.next.level, levelBeside(board.level, 1))}
  </div>
{:else if board.kind === 'daily'}
  <div>
    {@render step('back', t.previous.daily, dayBoard(addDays(board.day, -1)))}
    <input
      type="date"
      aria-label={t.day}
      value={board.day}
      max={today()}
      onchange={(event) => show(dayBoard(event.currentTarget.value))}
    />
    {@render step('forward', t.next.daily, dayBoard(addDays(board.day, 1)))}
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
