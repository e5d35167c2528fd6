<!-- @component Follows one match, and shows what its phase and the viewer's seat call for. -->
<script lang="ts">
  import { rulebookOf } from '@raiders/engine';
  import { untrack } from 'svelte';
  import Failure from '$lib/common/page/Failure.svelte';
  import Loading from '$lib/kit/Loading.svelte';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { checkAwards } from '$lib/session/awards/check.ts';
  import { holdOfflineSetup } from '$lib/session/offline/start.ts';
  import Countdown from './Countdown.svelte';
  import { LiveMatch } from './live.svelte.ts';
  import type { PlayProps } from './props.ts';
  import Seat from './Seat.svelte';
  import type * as QuestParts from './quest/parts.ts';
  import type * as RivalParts from './rivals/parts.ts';

  let { matchId, follow, onview, onsettled, result, ...mode }: PlayProps = $props();

  const LAST_LINK_MS = 650;
  /** Long enough to see the remaining tiles swept away, and a guardian fall. */
  const GOAL_MET_MS = 1900;

  const match = new LiveMatch(
    untrack(() => matchId),
    untrack(() => follow),
  );

  const view = $derived(match.view);
  const settled = $derived(view?.settled);
  let watchedLive = false;
  let loadError = $state.raw<unknown>();
  let showsResult = $state(false);

  $effect(() => {
    if (settled === false) watchedLive = true;
    if (!settled) return;
    untrack(announceResult);
    const isMet = untrack(() => view?.rules.goal && match.run?.game.pairsLeft === 0);
    const waitMs = isMet ? GOAL_MET_MS : LAST_LINK_MS;
    const timer = setTimeout(() => (showsResult = true), watchedLive ? waitMs : 0);
    return () => clearTimeout(timer);
  });

  // Caching the game for offline play would slow down the moves of a match that needs the server.
  $effect(() => {
    if (settled !== false || untrack(() => mode.playsOffline)) return;
    return holdOfflineSetup();
  });

  const hasView = $derived(view !== null);
  $effect(() => void (hasView && untrack(() => view && onview?.(view))));

  // Loaded during the countdown. The board waits for it, or the layout would shift under a tap.
  const isAlone = $derived(view && view.seats.length === 1 && !view.rivals);
  let rivals = $state.raw<typeof RivalParts | null>();
  $effect(() => {
    if (isAlone) rivals = null;
    else if (hasView) {
      import('./rivals/parts.ts').then(
        (module) => (rivals = module),
        // A battle cannot be played without it, and a browser does not fetch a failed module again.
        (error: unknown) => (view?.rules.attacks ? (loadError = error) : (rivals = null)),
      );
    }
  });

  const hasQuest = $derived(view && rulebookOf(view.rules).quest !== undefined);
  let quest = $state.raw<typeof QuestParts>();
  $effect(() => {
    if (!hasQuest) return;
    import('./quest/parts.ts').then(
      (module) => (quest = module),
      (error: unknown) => (loadError = error),
    );
  });

  function announceResult() {
    if (!view) return;
    const mine = view.seats[view.seat ?? -1]?.result;
    const won =
      view.seats.length > 1 ? mine?.place === 1 : (mine?.reward.won ?? mine?.outcome === 'cleared');
    if (mine && watchedLive) sound.play(won ? 'win' : 'lose');
    if (mine?.links) checkAwards();
    onsettled?.(view);
  }
</script>

<main>
  <h1 class="sr-only">{mode.title}</h1>
  {#if !view}
    <div class="middle">
      {#if match.failure}
        <Failure error={match.failure} retry={() => match.retry()} />
      {:else}
        <Loading />
      {/if}
    </div>
  {:else if loadError}
    <div class="middle"><Failure error={loadError} retry={() => location.reload()} /></div>
  {:else if !match.watching && (match.run || (view.seat !== null && !settled))}
    {#if rivals !== undefined && (quest || !hasQuest)}
      <Seat {match} {view} run={match.run} {rivals} {quest} {...mode} />
    {/if}
  {:else if !view.board && match.phase === 'countdown'}
    <Countdown {view} elapsed={match.elapsed} />
  {:else}
    {#await import('./rivals/Spectator.svelte') then { default: Spectator }}
      <Spectator {match} {view} {...mode} />
    {:catch error}
      <div class="middle"><Failure {error} retry={() => location.reload()} /></div>
    {/await}
  {/if}
  {#if view && showsResult}{@render result?.(view, match.state.missedClearAt)}{/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    contain: paint;
  }
  .middle {
    display: grid;
    place-content: center;
    height: 100%;
    padding: 1rem;
  }
</style>
