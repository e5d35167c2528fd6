<!-- @component A race against a ghost. It needs nothing of the first run, which may be gone. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Play from '$lib/play/Play.svelte';
  import Standings from '$lib/play/Standings.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { raceGhost } from './ghost.ts';
  import { settingOf } from './setting.ts';
  import { words } from './words.ts';

  let { runId, matchId }: { runId: string; matchId: string } = $props();

  const t = $derived(words.t);
  const { place } = $derived(settingOf({ mode: 'ghost', runId, day: null }));
</script>

<Play {matchId} title={t.ghostRace} {place} onleave={() => goto('/')}>
  {#snippet result(view)}
    <Dialog title={t.ghostRace}>
      <div class="stack centered">
        <Standings {view} />
        <p class="muted">{t.unranked}</p>
        <div class="cluster">
          {#if view.seats.every(({ racer }) => racer.kind === 'bot' || racer.player)}
            <Button icon="restart" onclick={() => raceGhost(runId)} autofocus>{t.again}</Button>
          {/if}
          <Button variant="secondary" href="/">{i18n.t.common.home}</Button>
        </div>
      </div>
    </Dialog>
  {/snippet}
</Play>
