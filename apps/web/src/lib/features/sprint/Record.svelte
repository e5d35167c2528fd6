<!-- @component The player's last five and bests, or for a newcomer the rule in one picture. -->
<script lang="ts">
  import { SPRINT_MEDALS } from '@raiders/engine';
  import { profilePath, type SprintView } from '@raiders/protocol';
  import MedalRow from '$lib/common/medals/MedalRow.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { DAY_MS } from '$lib/kit/dates.ts';
  import { formatTime } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import Stats from '$lib/kit/Stats.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import Five from './Five.svelte';

  let { sprint, onstart }: { sprint: SprintView; onstart: () => Promise<void> } = $props();

  const EXAMPLE = {
    runs: [70, 45, 80, 110, 75].map((seconds) => ({ timeMs: seconds * 1000 })),
    averageMs: 75_000,
    toGo: 0,
    whyNot: null,
  };

  const newcomer = $derived(sprint.runs.length === 0);
  const timeOf = (ms?: number | null) => (ms ? formatTime(ms) : '—');
</script>

<Panel title={newcomer ? t.sprint.example : t.sprint.lastFive} tight>
  <div class="stack centered">
    {#if newcomer}
      <p class="lead prose">{t.sprint.intro}</p>
      <Five label={t.sprint.example} five={EXAMPLE} />
    {:else}
      <Five label={t.sprint.lastFive} five={sprint} />
      <Stats
        box="each"
        stats={[
          [t.sprint.bestAverage, timeOf(sprint.bestAverageMs)],
          [t.sprint.bestRun, timeOf(sprint.best?.timeMs)],
        ]}
      />
    {/if}
    <p class="muted prose">{t.sprint.rule}</p>
    <MedalRow times={SPRINT_MEDALS} bestMs={sprint.bestAverageMs} />
    <Button size="large" icon="play" onclick={onstart}>
      {sprint.open ? t.sprint.resume : t.sprint.start}
    </Button>
    <p class="prize">
      <img src="/art/trophy.svg" alt="" />{t.sprint.trophies(
        Math.ceil(sprint.weekEndsInMs / DAY_MS),
      )}
    </p>
    {#if session.account && !newcomer}
      <Button variant="quiet" href={profilePath(session.account.name)}>{t.sprint.progress}</Button>
    {/if}
  </div>
</Panel>

<style>
  p {
    text-wrap: balance;
  }
  .prize {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    margin-top: 0.2rem;
    text-align: left;
    font-size: 0.875rem;
  }
  img {
    width: 36px;
  }
</style>
