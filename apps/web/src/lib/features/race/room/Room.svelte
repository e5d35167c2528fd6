<!-- @component One room: its lobby, its race and that race's result, in turn. -->
<script lang="ts">
  import { Refusal, type MatchView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import { placeOfRoom } from '$lib/board/places.ts';
  import Failure from '$lib/common/page/Failure.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import { keepAwake } from '$lib/kit/awake.svelte.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Loading from '$lib/kit/Loading.svelte';
  import Play from '$lib/play/Play.svelte';
  import { preloadRivals } from '$lib/play/rivals/preload.ts';
  import Lapse, { lapseOf } from './Lapse.svelte';
  import Lobby from './lobby/Lobby.svelte';
  import NoRoom from './NoRoom.svelte';
  import Pairing from './Pairing.svelte';
  import RaceHud from './RaceHud.svelte';
  import RaceResult from './result/RaceResult.svelte';
  import { isAway, LiveRoom } from './room.svelte.ts';

  let { code }: { code: string } = $props();

  const room = new LiveRoom(untrack(() => code));
  const view = $derived(room.view);
  keepAwake();
  const place = $derived(placeOfRoom(code));

  /** The last race that ran while this page was open, and the last whose result was closed. */
  let lastRaceSeen = $state<string | null>(null);
  let dismissed = $state<string | null>(null);

  $effect(() => {
    if (view?.phase === 'racing') lastRaceSeen = view.matchId;
  });

  const isSeated = $derived(room.me !== null);
  $effect(() => void (isSeated && preloadRivals()));

  /** Somebody new to the room wants its lobby, and not the result of a race they never saw. */
  function onsettled({ id, seat }: MatchView) {
    if (seat === null && id !== lastRaceSeen) dismissed = id;
  }
</script>

{#if room.barred}
  <NoRoom cause="not-welcome" {code} />
{:else if !view}
  {#if room.failure instanceof Refusal && room.failure.code === 'room-unknown'}
    <NoRoom cause="room-unknown" {code} />
  {:else}
    <Page
      title={t.race.room(code)}
      scene={place}
      loading={!room.failure}
      back="/race"
      width="28rem"
    >
      {#if room.failure}
        <Failure error={room.failure} retry={() => room.retry()} />
      {:else}
        <Loading />
      {/if}
    </Page>
  {/if}
{:else if view.phase === 'closed'}
  {#snippet lapse()}<Lapse {room} {view} />{/snippet}
  <NoRoom
    cause="room-closed"
    {code}
    matchId={view.matchId}
    instead={lapseOf(view) ? lapse : undefined}
  />
{:else if (view.phase === 'pairing' || view.lapsed?.why === 'no-show') && room.me}
  <Pairing {room} {view} {place} />
{:else if view.matchId && view.matchId !== dismissed}
  <Play
    matchId={view.matchId}
    title={view.settings.bestOf > 1 && view.round > 0
      ? t.race.round(view.round)
      : t.race.room(code)}
    {place}
    away={view.members.filter(isAway).map(({ id }) => id)}
    onleave={() => room.leave()}
    {onsettled}
  >
    {#snippet hud(match)}<RaceHud {room} {view} {match} />{/snippet}
    {#snippet result(match, missedClearAt)}
      <RaceResult {room} {view} {match} {missedClearAt} onclose={() => (dismissed = match.id)} />
    {/snippet}
  </Play>
{:else}
  <Lobby {room} {view} {place} />
{/if}
