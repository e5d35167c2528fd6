<!-- @component The player's last five and bests, or for a newcomer the rule in one picture. -->
<script lang="ts">
  import { formatTime } from '$lib/leaderboards/time.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import { profilePath } from '$lib/ui/links.ts';
  import Panel from '$lib/ui/Panel.svelte';
  import type { SprintView } from '@raiders/protocol';
  import Five from './Five.svelte';
  import { words } from './words.ts';

  let { sprint, onstart }: { sprint: SprintView; onstart: () => Promise<void> } = $props();

  const EXAMPLE = [70, 45, 80, 110, 75].map((seconds) => ({ timeMs: seconds * 1000 }));
  const EXAMPLE_AVERAGE_MS = 75_000;
  const DAY_MS = 86_400_000;

  const t = $derived(words.t);
  const newcomer = $derived(sprint.runs.length === 0);
  const bests = $derived([
    { label: t.bestAverage, ms: sprint.bestAverageMs },
    { label: t.bestRun, ms: sprint.best?.timeMs },
  ]);
</script>

<Panel title={newcomer ? t.example : t.lastFive} tight>
  <div class="stack centered">
    {#if newcomer}
      <p class="intro prose">{t.intro}</p>
      <Five label={t.example} runs={EXAMPLE} averageMs={EXAMPLE_AVERAGE_MS} />
    {:else}
      <Five label={t.lastFive} runs={sprint.runs} averageMs={sprint.averageMs} />
      <dl>
        {#each bests as { label, ms } (label)}
          <div class="well">
            <dt class="muted">{label}</dt>
            <dd>{ms ? formatTime(ms) : '—'}</dd>
          </div>
        {/each}
      </dl>
    {/if}
    <p class="muted prose">{t.rule}</p>
    <Button size="large" icon="play" onclick={onstart}>{sprint.open ? t.resume : t.start}</Button>
    <p class="prize">
      <img src="/art/trophy.svg" alt="" />{t.trophies(Math.ceil(sprint.weekEndsInMs / DAY_MS))}
    </p>
    {#if session.account && !newcomer}
      <Button variant="quiet" href={profilePath(session.account.name)}>{t.progress}</Button>
    {/if}
  </div>
</Panel>

<style>
  p {
    text-wrap: balance;
  }
  .intro {
    font: 700 1.2rem/1.3 var(--display);
  }
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
  dt,
  .prize {
    font-size: 0.875rem;
  }
  dd {
    font: 700 1.35rem var(--display);
    font-variant-numeric: lining-nums;
  }
  .prize {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    margin-top: 0.2rem;
    text-align: left;
  }
  img {
    width: 36px;
  }
</style>
