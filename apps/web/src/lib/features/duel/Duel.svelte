<!-- @component A duel's page, and in place of that the player's try at it. -->
<script lang="ts">
  import type { MatchView, RunResult, DuelView } from '@raiders/protocol';
  import { placeOfDuel } from '$lib/board/places.ts';
  import { mayStart } from '$lib/common/games/stakes.ts';
  import { guest } from '$lib/common/players/guest.svelte.ts';
  import { isTemporary } from '$lib/kit/errors.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { preloadRivals } from '$lib/play/rivals/preload.ts';
  import SoloPage from '$lib/play/solo/SoloPage.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import DuelPage from './DuelPage.svelte';

  let { id }: { id: string } = $props();

  const title = $derived(t.modes.duel);
  const place = $derived(placeOfDuel(id));
  let matchId = $state<string | null>(null);
  /** The try as it was played here, which may differ from what it counts as. */
  let played = $state.raw<RunResult | null>(null);

  let shown: DuelView | undefined;

  async function load(mayResume: boolean) {
    const checked = Promise.all([session.identify(), guest.check()]);
    const asked = api('GET /api/duels/:id', { params: { id } }).catch((error: unknown) => {
      // The page is polled, and one failure should not take it away.
      if (shown && isTemporary(error)) return shown;
      throw error;
    });
    [shown] = await Promise.all([asked, checked]);
    preloadRivals();
    if (mayResume) matchId = shown.open;
    return shown;
  }

  async function play() {
    if (await mayStart('duel'))
      ({ matchId } = await api('POST /api/duels/:id/runs', { params: { id } }));
  }

  function leave() {
    shown = undefined;
    matchId = null;
  }
</script>

<SoloPage
  page={{ title, art: 'duel', scene: place, width: '58rem' }}
  game={matchId ? { matchId, title, place } : null}
  {load}
  stake={t.duel.stake}
  onleave={leave}
  onsettled={({ seats: [seat] }: MatchView) => (played = seat?.result ?? null)}
>
  {#snippet children(duel, reload)}<DuelPage {duel} {played} {reload} onplay={play} />{/snippet}
  <!-- There is no result dialog. The game closes, and the page shows the result. -->
  {#snippet result()}<span {@attach leave}></span>{/snippet}
</SoloPage>
