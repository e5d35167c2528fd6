<!-- @component The sprint's page, and in place of that the run that is being played. -->
<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Leaders from '$lib/leaderboards/Leaders.svelte';
  import Play from '$lib/play/Play.svelte';
  import { mayStart } from '$lib/play/stakes.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Fetched from '$lib/ui/Fetched.svelte';
  import Page from '$lib/ui/Page.svelte';
  import type { SprintView } from '@raiders/protocol';
  import Record from './Record.svelte';
  import Result from './Result.svelte';
  import Split from './Split.svelte';
  import { words } from './words.ts';

  const TOP_FEW = 5;

  const title = $derived(i18n.t.common.sprint);
  let latest = $state.raw<SprintView>();
  /** It keeps the splits that it began with, also once it has beaten them. */
  let run = $state.raw<{ matchId: string; splits?: readonly number[] } | null>(null);
  let arriving = true;

  const refresh = async () => (latest = await api('GET /api/sprint'));

  async function load() {
    await session.ensurePlayer();
    const sprint = await refresh();
    // Its clock is running, so a reload goes straight back to it.
    if (arriving && sprint.open) run = { matchId: sprint.open, splits: sprint.best?.splits };
    arriving = false;
    const leaders = await api('GET /api/leaderboards/:board', {
      params: { board: 'sprint' },
      query: { period: 'week', limit: TOP_FEW },
    });
    return { sprint, leaders };
  }

  async function start() {
    const { open, best } = await refresh();
    if (!open && !(await mayStart('sprint'))) return;
    const { matchId } = await api('POST /api/sprint/runs');
    run = { matchId, splits: best?.splits };
  }

  const leave = () => (run = null);
</script>

{#if run}
  <!-- If the figures cannot be fetched, the run's own result still shows. -->
  <Play
    matchId={run.matchId}
    {title}
    place="dunhuang"
    stake={words.t.stake}
    onleave={leave}
    onsettled={() => refresh().catch(() => {})}
  >
    {#snippet gauge(game, now)}<Split splits={run?.splits} {game} {now} />{/snippet}
    {#snippet result({ seats: [seat] })}
      {#if seat?.result && latest}
        <Result
          runId={seat.runId}
          result={seat.result}
          sprint={latest}
          onnext={start}
          onleave={leave}
        />
      {/if}
    {/snippet}
  </Play>
{:else}
  <Page {title} art="sprint" scene="dunhuang" back="/challenges" width="58rem">
    <Fetched {load}>
      {#snippet children({ sprint, leaders })}
        <div class="columns">
          <Record {sprint} onstart={start} />
          <Leaders title={words.t.thisWeek} {leaders} search="board=sprint" />
        </div>
      {/snippet}
    </Fetched>
  </Page>
{/if}
