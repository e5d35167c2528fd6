<!-- @component Every seat of the room. The host fills free ones with bots, and empties others. -->
<script lang="ts">
  import type { Pace } from '@raiders/engine';
  import type { RoomView } from '@raiders/protocol';
  import { racerName } from '$lib/common/players/names.ts';
  import { teamOf } from '$lib/common/players/teams.ts';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import { ask } from '$lib/kit/overlays.svelte.ts';
  import BotPicker from '../../BotPicker.svelte';
  import MemberCard from '../MemberCard.svelte';
  import { isAway, teamsOf, type LiveRoom, type Member } from '../room.svelte.ts';
  import Team from './Team.svelte';

  let { room, view }: { room: LiveRoom; view: RoomView } = $props();

  let addingBot = $state<{ team?: number } | null>(null);

  function statusOf(member: Member) {
    if (member === room.me) return member.ready ? t.race.isReady : t.common.you;
    if (isAway(member)) return t.race.away;
    return member.ready ? t.race.isReady : t.race.notReady;
  }

  function addBot(pace: Pace) {
    room.act({ kind: 'add-bot', pace, team: addingBot?.team });
    addingBot = null;
  }

  /** A removed player cannot come back, so the host is asked first. */
  async function remove({ id, racer }: Member) {
    const question = {
      title: t.race.confirmRemove,
      lines: [t.race.removeNote(racerName(racer))],
      yes: t.race.confirmRemove,
      no: t.common.cancel,
    };
    if (racer.kind === 'bot' || (await ask(question))) room.act({ kind: 'remove', member: id });
  }
</script>

{#snippet seats(members: Member[], free: number, columns: number, team?: number)}
  <ul aria-label={t.race.seats} style:--columns={columns} class={{ teamed: view.teams }}>
    {#each members as member (member.id)}
      <li class={['taken', { mine: member === room.me, ready: member.ready }]}>
        <MemberCard {room} {view} {member} size={view.teams ? 44 : 54} />
        <small>{statusOf(member)}</small>
        {#if room.hosting && member !== room.me}
          <button
            class="remove"
            aria-label={t.race.remove(racerName(member.racer))}
            onclick={() => remove(member)}
          >
            <Icon name="close" />
          </button>
        {/if}
      </li>
    {/each}
    {#each { length: Math.max(0, Math.min(free, room.freeSeats)) }, index}
      <li class="free muted">
        {#if room.hosting && index === 0}
          <button class="add" onclick={() => (addingBot = { team })}>
            <img src="/art/bot.svg" alt="" width="44" height="44" />
            <span><Icon name="plus" /> {t.race.addBot}</span>
          </button>
        {:else}
          <span class="nobody"><Icon name="user" /></span>
          <small>{t.race.freeSeat}</small>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

{#each teamsOf(view) as { team, size, members, free } (team)}
  <Team {view} {team}>
    {#snippet action()}
      {#if room.me && room.me.team !== team}
        <Button
          variant="secondary"
          size="small"
          label={t.race.joinTeam(teamOf(team).name)}
          onclick={() => room.act({ kind: 'pick-team', team })}
        >
          {t.race.join}
        </Button>
      {/if}
    {/snippet}
    {@render seats(members, free, Math.min(3, Math.max(size, members.length)), team)}
  </Team>
{:else}
  {const columns = $derived([2, 4].includes(view.settings.seats) ? 2 : 3)}
  <!-- Free seats only fill up a row, so that the invite stays in sight. -->
  {@render seats(view.members, columns - (view.members.length % columns), columns)}
{/each}

{#if addingBot}
  <Dialog title={t.race.addBot} --width="22rem" onclose={() => (addingBot = null)}>
    <BotPicker onpick={addBot} />
  </Dialog>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(
      auto-fill,
      minmax(max(4rem, 100% / var(--columns) - 0.45rem), 1fr)
    );
    gap: 0.45rem;
  }
  li,
  .add {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.15rem;
    border-radius: var(--radius);
    text-align: center;
  }
  li {
    position: relative;
    min-height: 5.2rem;
  }
  .taken {
    align-content: space-between;
    padding: 0.65rem 0.2rem 0.35rem;
    border: 2px solid #6f5fc4;
    background: radial-gradient(circle at 50% 25%, #4a3ba0, #251b5e);
    box-shadow: 0 3px 0 var(--night-deep);
    animation: pop-in 0.35s var(--spring);
  }
  .mine {
    border-color: var(--gold);
  }
  .ready {
    background: radial-gradient(circle at 50% 25%, #1d7a58, #103c3c);
  }
  .ready:not(.mine) {
    border-color: var(--jade);
  }
  small {
    font-size: 0.75rem;
  }
  .free {
    border: 2px dashed var(--line);
    background: var(--well);
  }
  .nobody {
    font-size: 1.5rem;
    line-height: 1;
    opacity: 0.5;
  }
  button {
    position: absolute;
    padding: 0;
    border: 0;
    background: none;
  }
  .add {
    inset: 0;
    padding: 0.3rem;
    color: var(--accent);
    font-size: 0.85rem;
    font-weight: 700;
  }
  .add:hover {
    background: #f2c14e1f;
  }
  .remove {
    top: -9px;
    right: -9px;
    width: var(--touch);
    height: var(--touch);
    border-radius: 50%;
    font-size: 0.8rem;
  }
  @media (orientation: landscape) and (max-height: 540px) {
    ul {
      grid-template-columns: repeat(auto-fit, minmax(4.5rem, 1fr));
    }
  }
  @media (min-width: 56rem) and (min-height: 700px) {
    ul:not(.teamed) li {
      min-height: 8rem;
    }
  }
  @media (forced-colors: active) {
    .ready {
      border: 4px solid Highlight;
    }
  }
</style>
