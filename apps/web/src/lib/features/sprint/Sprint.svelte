<!-- @component The sprint's page, and in place of that the run that is being played. -->
<script lang="ts">
  import { SPRINT_MEDALS } from '@raiders/engine';
  import type { SprintView } from '@raiders/protocol';
  import { modeOf } from '$lib/common/games/modes.ts';
  import { mayStart } from '$lib/common/games/stakes.ts';
  import Leaders from '$lib/common/leaderboards/Leaders.svelte';
  import { fetchLeaders } from '$lib/common/leaderboards/leaders.ts';
  import MedalClock from '$lib/common/medals/MedalClock.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import SoloPage from '$lib/play/solo/SoloPage.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Record from './Record.svelte';
  import Split from './Split.svelte';
  import SprintResult from './SprintResult.svelte';

  const { name: title, art, place } = $derived(modeOf({ mode: 'sprint' }));
  let latest = $state.raw<SprintView>();
  /** The run being played, with the player's figures from when it started. */
  let run = $state.raw<{ matchId: string; before: SprintView } | null>(null);
  const bestMs = $derived(run?.before.bestAverageMs ?? null);

  const refresh = async () => (latest = await api('GET /api/sprint'));

  async function load(mayResume: boolean) {
    await session.ensurePlayer();
    const sprint = await refresh();
    if (mayResume && sprint.open) run = { matchId: sprint.open, before: sprint };
    return { sprint, leaders: await fetchLeaders('sprint', { period: 'week' }) };
  }

  async function start() {
    const before = await refresh();
    if (!before.open && !(await mayStart('sprint'))) return;
    const { matchId } = await api('POST /api/sprint/runs');
    run = { matchId, before };
  }

  const leave = () => (run = null);
</script>

<!-- If the figures cannot be fetched after a run, its own result still shows. -->
<SoloPage
  page={{ title, art, scene: place, back: '/daily', width: '58rem' }}
  game={run && { matchId: run.matchId, title, place }}
  {load}
  stake={t.sprint.stake}
  onleave={leave}
  onsettled={() => refresh().catch(() => {})}
>
  {#snippet children({ sprint, leaders })}
    <div class="columns">
      <Record {sprint} onstart={start} />
      <Leaders title={t.sprint.thisWeek} {leaders} search="board=sprint" />
    </div>
  {/snippet}
  {#snippet gauge(game, now)}<Split splits={run?.before.best?.splits} {game} {now} />{/snippet}
  {#snippet clockNote(game, now)}<MedalClock
      times={SPRINT_MEDALS}
      {bestMs}
      {game}
      {now}
    />{/snippet}
  {#snippet result({ seats: [seat] })}
    {#if seat?.result && latest}
      <SprintResult
        runId={seat.runId}
        result={seat.result}
        sprint={latest}
        beforeMs={bestMs}
        onnext={start}
        onleave={leave}
      />
    {/if}
  {/snippet}
</SoloPage>
