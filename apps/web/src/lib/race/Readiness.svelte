<!-- @component What the next race waits for, and the player's one button for it. -->
<script lang="ts">
  import type { RoomView } from '@raiders/protocol';
  import Button from '$lib/ui/Button.svelte';
  import { shownName } from '$lib/ui/names.ts';
  import { racerName } from '$lib/ui/racer.ts';
  import { doubleTaps } from '$lib/ui/taps.ts';
  import { teamOf } from '$lib/ui/teams.ts';
  import Lapse, { lapseOf } from './Lapse.svelte';
  import { isDecided, teamsOf, type LiveRoom, type Member } from './room.svelte.ts';
  import { words } from './words.ts';

  interface Props {
    room: LiveRoom;
    view: RoomView;
    /** Straight after a race, being ready is asking for another. */
    again?: boolean;
  }
  let { room, view, again = false }: Props = $props();

  const t = $derived(words.t);
  const isDoubleTap = doubleTaps();
  const names = (members: Member[]) => members.map(({ racer }) => racerName(racer));
  const ready = $derived(room.me?.ready ?? false);
  const midSeries = $derived(view.settings.bestOf > 1 && view.round > 0 && !isDecided(view));
  const label = $derived(again ? (midSeries ? t.nextRound : t.rematch) : t.ready);

  const status = $derived.by(() => {
    const { rivals, unseated } = room;
    const { invited } = view;
    if (unseated) return t.watching[unseated];
    if (invited) return t.challenged(shownName(invited.player));
    if (rivals.length === 0) return again ? t.rivalsLeft : t.needRival;
    const crowded = teamsOf(view).find(({ free }) => free < 0);
    if (crowded) return t.crowded(teamOf(crowded.team).name);
    if (ready) return t.waitingFor(names(rivals.filter((rival) => !rival.ready)));
    if (!again) return t.pressReady;
    const keen = rivals.filter((rival) => rival.ready && rival.racer.kind === 'player');
    return keen.length > 0 ? t.wantRematch(names(keen)) : '';
  });
</script>

{#if lapseOf(view)}<Lapse {room} {view} />{:else}
  <div class="stack centered" style:--gap="0.5rem">
    <p role="status">{status}</p>
    {#if again && room.rivals.length === 0}
      <Button size="large" icon="swords" onclick={() => room.leave()}>{t.another}</Button>
    {:else if room.me}
      <Button
        size="large"
        variant={ready ? 'secondary' : 'primary'}
        icon={ready ? 'clock' : again ? 'restart' : 'check'}
        autofocus={again}
        onclick={() => isDoubleTap() || room.setReady(!ready)}
      >
        {ready ? t.cancelReady : label}
      </Button>
    {:else if room.unseated === 'left' && room.freeSeats > 0}
      <Button size="large" onclick={() => room.takeSeat()}>{t.takeSeat}</Button>
    {/if}
    {#if view.teams && room.freeSeats > 0 && room.rivals.length > 0}<small class="muted">
        {t.standIns}
      </small>{/if}
    {#if room.me && room.me.tabs > 1}<small class="well">{t.secondTab}</small>{/if}
  </div>
{/if}

<style>
  p {
    min-height: 1.45em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
