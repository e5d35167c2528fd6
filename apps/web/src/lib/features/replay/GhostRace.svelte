<!-- @component A race against a run's ghost. Its match is in the address, so that a reload resumes it. -->
<script lang="ts">
  import type { Place } from '@raiders/engine';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { modeOf } from '$lib/common/games/modes.ts';
  import { mayStart } from '$lib/common/games/stakes.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Standings from '$lib/play/rivals/Standings.svelte';
  import SoloPage from '$lib/play/solo/SoloPage.svelte';
  import SoloResult from '$lib/play/solo/SoloResult.svelte';
  import { api } from '$lib/session/api.ts';
  import GhostChallenge from './GhostChallenge.svelte';
  import HiddenReplay, { fetchReplay } from './HiddenReplay.svelte';

  let { runId }: { runId: string } = $props();

  const { name: title, art, place } = $derived(modeOf({ mode: 'ghost', runId, day: null }));
  const matchId = $derived(page.url.searchParams.get('match'));
  /** The original run's scenery, so that a level is raced in its own city. */
  let scene = $state<Place>();

  async function load() {
    const replay = await fetchReplay(runId);
    if (replay) scene = modeOf(replay.match.setup).place;
    return replay;
  }

  async function start() {
    const { pathname } = page.url;
    if (!(await mayStart('ghost'))) return;
    const started = await api('POST /api/replays/:id/races', { params: { id: runId } });
    await goto(`${pathname}?match=${started.matchId}`, { replaceState: matchId !== null });
  }

  const leave = () => goto('/');
</script>

<SoloPage
  page={{ title: t.replay.challenge, art, scene, width: '27rem' }}
  game={matchId ? { matchId, title, place: scene ?? place } : null}
  onview={() => scene ?? load().catch(() => {})}
  {load}
  onleave={leave}
>
  {#snippet children(replay)}
    {#if replay}<GhostChallenge {...replay} onstart={start} />{:else}<HiddenReplay />{/if}
  {/snippet}
  {#snippet result(view, missedClearAt)}
    <!-- The run is gone once its player has deleted their account. -->
    {const mayRepeat = $derived(
      view.seats.every(({ racer }) => racer.kind === 'bot' || racer.player),
    )}
    <SoloResult
      {title}
      next={mayRepeat ? { text: t.replay.again, icon: 'restart', onclick: start } : undefined}
      ondone={leave}
    >
      <Standings {view} {missedClearAt} />
      <p class="muted">{t.replay.unranked}</p>
    </SoloResult>
  {/snippet}
</SoloPage>
