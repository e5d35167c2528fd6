<!-- @component One room: its lobby, its race and that race's result, in turn. -->
<script lang="ts">
  import { STAGES } from '@raiders/engine';
  import { Refusal, type MatchView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import Play from '$lib/play/Play.svelte';
  import Failure from '$lib/ui/Failure.svelte';
  import Loading from '$lib/ui/Loading.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Lapse, { lapseOf } from './Lapse.svelte';
  import Lobby from './Lobby.svelte';
  import NoRoom from './NoRoom.svelte';
  import Pairing from './Pairing.svelte';
  import RaceHud from './RaceHud.svelte';
  import Result from './Result.svelte';
  import { isAway, LiveRoom } from './room.svelte.ts';
  import { words } from './words.ts';

  let { code }: { code: string } = $props();

  const t = $derived(words.t);
  const room = new LiveRoom(untrack(() => code));
  const view = $derived(room.view);
  /** Everyone in a room sees the same city. */
  const place = $derived(STAGES[parseInt(code, 36) % STAGES.length]?.place ?? 'xian');

  /** The last race that ran while this page was open, and the last whose result was put away. */
  let witnessed = $state<string | null>(null);
  let dismissed = $state<string | null>(null);

  $effect(() => {
    if (view?.phase === 'racing') witnessed = view.matchId;
  });

  // Fetched in the lobby, so that a slow network takes none of the countdown. The race reports a failure.
  import('$lib/play/contest.ts').catch(() => {});

  /** Somebody new to the room wants its lobby, and not the result of a race they never saw. */
  function onsettled({ id, seat }: MatchView) {
    if (seat === null && id !== witnessed) dismissed = id;
  }
</script>

{#if room.barred}
  <NoRoom cause="not-welcome" {code} />
{:else if !view}
  {#if room.failure instanceof Refusal && room.failure.code === 'room-unknown'}
    <NoRoom cause="room-unknown" {code} />
  {:else}
    <Page title={t.room(code)} scene={place} back="/race" width="28rem">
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
    title={view.settings.bestOf > 1 && view.round > 0 ? t.round(view.round) : t.room(code)}
    {place}
    away={view.members.filter(isAway).map(({ id }) => id)}
    onleave={() => room.leave()}
    {onsettled}
  >
    {#snippet hud(match)}<RaceHud {room} {view} {match} />{/snippet}
    {#snippet result(match)}
      <Result {room} {view} {match} onclose={() => (dismissed = match.id)} />
    {/snippet}
  </Play>
{:else}
  <Lobby {room} {view} {place} />
{/if}
