<!-- @component What the next race waits for, and the player's one button for it. -->
<script lang="ts">
  import type { RoomView } from '@raiders/protocol';
  import DuelButton from '$lib/common/friends/DuelButton.svelte';
  import { racerName, shownName } from '$lib/common/players/names.ts';
  import { teamOf } from '$lib/common/players/teams.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { doubleTaps } from '$lib/kit/input.ts';
  import Lapse, { lapseOf } from './Lapse.svelte';
  import { isDecided, teamsOf, type LiveRoom, type Member } from './room.svelte.ts';

  interface Props {
    room: LiveRoom;
    view: RoomView;
    /** Shown right after a race, where the button asks for a rematch. */
    again?: boolean;
  }
  let { room, view, again = false }: Props = $props();

  const isDoubleTap = doubleTaps();
  const names = (members: Member[]) => members.map(({ racer }) => racerName(racer));
  const ready = $derived(room.me?.ready ?? false);
  const midSeries = $derived(view.settings.bestOf > 1 && view.round > 0 && !isDecided(view));
  const label = $derived(again ? (midSeries ? t.race.nextRound : t.race.rematch) : t.race.ready);

  const status = $derived.by(() => {
    const { rivals, unseated } = room;
    const { invited } = view;
    if (unseated) return t.race.watching[unseated];
    if (invited) return t.race.challenged(shownName(invited.player));
    if (rivals.length === 0) return again ? t.race.rivalsLeft : t.race.needRival;
    const crowded = teamsOf(view).find(({ free }) => free < 0);
    if (crowded) return t.race.crowded(teamOf(crowded.team).name);
    if (ready) return t.race.waitingFor(names(rivals.filter((rival) => !rival.ready)));
    if (!again) return t.race.pressReady;
    const keen = rivals.filter((rival) => rival.ready && rival.racer.kind === 'player');
    return keen.length > 0 ? t.race.wantRematch(names(keen)) : '';
  });
</script>

{#if lapseOf(view)}<Lapse {room} {view} />{:else}
  <div class="stack centered" style:--gap="0.5rem">
    <p role="status">{status}</p>
    {#if view.invited && room.hosting && ready}
      <DuelButton friend={view.invited.player} size="large" go={(path) => room.leave(path)}>
        {t.race.asDuel}
      </DuelButton>
      <small class="muted">{t.race.asDuelNote}</small>
    {:else if again && room.rivals.length === 0}
      <Button size="large" icon="swords" onclick={() => room.leave()}>{t.race.another}</Button>
    {:else if room.me}
      <Button
        size="large"
        variant={ready ? 'secondary' : 'primary'}
        icon={ready ? 'clock' : again ? 'restart' : 'check'}
        autofocus={again}
        onclick={() => isDoubleTap() || room.setReady(!ready)}
      >
        {ready ? t.race.cancelReady : label}
      </Button>
    {:else if room.unseated === 'left' && room.freeSeats > 0}
      <Button size="large" onclick={() => room.takeSeat()}>{t.race.takeSeat}</Button>
    {/if}
    {#if view.teams && room.freeSeats > 0 && room.rivals.length > 0}<small class="muted">
        {t.race.standIns}
      </small>{/if}
    {#if room.me && room.me.tabs > 1}<small class="well">{t.race.secondTab}</small>{/if}
  </div>
{/if}

<style>
  p {
    min-height: 1.45em;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
