<!-- @component The player's side has cleared. If the race goes on, they then watch the others. -->
<script lang="ts">
  import { isGem } from '@raiders/engine';
  import { onMount } from 'svelte';
  import GemShower from '$lib/board/GemShower.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import EndBanner from '../EndBanner.svelte';
  import type { Race } from './race.svelte.ts';

  let { race }: { race: Race } = $props();

  const CHEER_MS = 2800;

  const { match } = $derived(race);
  const goesOn = $derived(!match.hasEnded && match.closesAt > match.elapsed + CHEER_MS);

  onMount(() => {
    if (!goesOn) return;
    sound.play('win');
    // Following again brings the others' boards.
    match.client?.reload();
    const timer = setTimeout(() => (match.watching = !match.hasEnded), CHEER_MS);
    return () => clearTimeout(timer);
  });
</script>

<GemShower gems={match.view?.board?.cells.filter(isGem) ?? []} count={28} seconds={0.8} />
<EndBanner text={race.finish ?? ''} note={goesOn ? t.rivals.othersGoOn : null} />
