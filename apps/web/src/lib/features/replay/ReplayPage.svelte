<script lang="ts">
  import { navigating } from '$app/state';
  import { modeOf } from '$lib/common/games/modes.ts';
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import HiddenReplay, { fetchReplay } from './HiddenReplay.svelte';
  import Replay from './Replay.svelte';

  let { runId }: { runId: string } = $props();

  /** Pages that list replays, and so are worth going back to. */
  const LISTS = /^\/(leaderboards|u\/|sprint|expedition|admin|duel|ranked|rivalry)/;
  const from = navigating.from?.url;
  const back = from && LISTS.test(from.pathname) ? from.pathname + from.search : undefined;

  let scene = $state<string>();
  let isLoading = $state(true);

  async function load() {
    const replay = await fetchReplay(runId).finally(() => (isLoading = false));
    if (replay) scene = modeOf(replay.match.setup).place;
    return replay;
  }
</script>

<Page title={t.replay.title} {scene} loading={isLoading} {back} width={scene && '72rem'}>
  <Fetched {load}>
    {#snippet children(replay)}
      {#if replay}<Replay match={replay.match} first={replay.seat} />{:else}<HiddenReplay />{/if}
    {/snippet}
  </Fetched>
</Page>
