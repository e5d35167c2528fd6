<!-- @component A member of the room: who they are, whether they are ready, and what they say. -->
<script lang="ts">
  import type { RoomView } from '@raiders/protocol';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { racerName } from '$lib/common/players/names.ts';
  import TeamEmblem from '$lib/common/players/TeamEmblem.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import Bubble from './Bubble.svelte';
  import { isAway, type LiveRoom, type Member } from './room.svelte.ts';
  import SeriesScore from './SeriesScore.svelte';

  interface Props {
    room: LiveRoom;
    view: RoomView;
    member: Member;
    size: number;
    /** With its team's emblem, and without its score and head start. */
    brief?: boolean;
  }
  let { room, view, member, size, brief = false }: Props = $props();

  const remark = $derived(room.remarks.find((one) => one.member === member.id));
</script>

<div class="figure">
  <div class={['face', { away: isAway(member) }]}>
    <Avatar racer={member.racer} {size} />
    {#if member.id === view.hostId}
      <span class="badge crown"><Icon name="crown" label={t.race.host} /></span>
    {/if}
    {#if brief && member.team !== undefined}
      <span class="badge side"><TeamEmblem team={member.team} size={20} named /></span>
    {/if}
    {#if member.ready}<span class="badge tick"><Icon name="check" /></span>{/if}
  </div>
  <b>{racerName(member.racer)}</b>
  {#if !brief && !view.teams}<SeriesScore settings={view.settings} score={member} />{/if}
  {#if !brief && member.headStart}<small>{t.race.headStart(member.headStart)}</small>{/if}
  <div class="says" aria-live="polite">
    {#key remark}{#if remark}<Bubble emote={remark.emote} />{/if}{/key}
  </div>
</div>

<style>
  .figure {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.15rem;
    min-width: 0;
  }
  .face {
    position: relative;
    display: flex;
  }
  .away {
    filter: grayscale(1) brightness(0.75);
  }
  .badge {
    position: absolute;
    display: grid;
    place-items: center;
    width: 22px;
    height: 22px;
    border: 1px solid var(--night-deep);
    border-radius: 50%;
    color: var(--night-deep);
    font-size: 13px;
    animation: pop-in 0.3s var(--spring);
  }
  .crown {
    top: -4px;
    left: -8px;
    background: linear-gradient(var(--gold-light), var(--gold));
    rotate: -20deg;
  }
  .side {
    bottom: -2px;
    left: -10px;
  }
  .tick {
    right: -8px;
    bottom: -2px;
    background: var(--jade);
  }
  b {
    font-size: 0.85em;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
  small {
    padding: 0.1em 0.5em;
    border-radius: 0.7em;
    background: var(--gold-light);
    color: var(--ink);
    font-size: 0.7rem;
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
  .says {
    position: absolute;
    z-index: 2;
    top: -1.3rem;
    left: 50%;
    translate: -50%;
    pointer-events: none;
  }
</style>
