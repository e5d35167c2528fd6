<!-- @component Announces each hit on the player, takes it when its time comes, and says what it did. -->
<script lang="ts">
  import { WARNING_MS, type Battle, type AttackRecord } from '@raiders/engine';
  import { untrack } from 'svelte';
  import { propArt } from '$lib/board/tiles.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { temporary } from '$lib/kit/timing.svelte.ts';
  import type { Race } from '../race.svelte.ts';
  import { SOUNDS } from './sounds.ts';

  let { race, battle, betweenTaps }: { race: Race; battle: Battle; betweenTaps: boolean } =
    $props();

  const SHOWN_MS = 1600;

  const names = $derived(t.board.attacks);
  let coming = $state.raw<AttackRecord | null>(null);
  const landed = temporary<{ hit: AttackRecord; text: string }>(SHOWN_MS);

  // Runs at each tick of the match's clock. A hidden tab leaves hits to the visible one.
  $effect(() => {
    const now = race.match.elapsed;
    untrack(() => {
      if (document.hidden) return;
      race.battle?.land(betweenTaps);
      const next =
        race.battle?.incoming().find(({ landsAt }) => landsAt - WARNING_MS <= now + 100) ?? null;
      if (next?.at === coming?.at && next?.seat === coming?.seat) return;
      coming = next;
      if (next) sound.perform(SOUNDS.alarm, 30);
    });
  });

  let count = untrack(() => battle.taken.length);
  $effect(() => {
    const hit = battle.taken.slice(count).at(-1);
    count = battle.taken.length;
    if (!hit) return;
    untrack(() => {
      sound.perform(SOUNDS[hit.warded ? 'warded' : hit.attack], hit.attack === 'amulet' ? 0 : 90);
      const wasOverdue = race.match.run?.log.findLast(
        ({ command }) => command.kind === 'hit',
      )?.overdue;
      const effect = hit.warded
        ? t.battle.turnedAway
        : wasOverdue
          ? t.battle.putOff
          : t.battle.effects[hit.attack];
      landed.value = { hit, text: effect };
    });
  });
</script>

<div role="alert" data-incoming>
  {#if coming}
    {#key coming}
      <p class="coming">
        <img src={propArt(coming.attack)} alt="" />
        <span>{t.battle.incoming(names[coming.attack], race.nameOf(coming.seat))}</span>
        <i style:animation-duration="{WARNING_MS}ms"></i>
      </p>
    {/key}
  {:else if landed.value}
    {const { attack, warded } = $derived(landed.value.hit)}
    <p class={{ good: warded || attack === 'amulet' }}>
      <img src={propArt(warded ? 'amulet' : attack)} alt="" />
      <span>{landed.value.text}</span>
    </p>
  {/if}
</div>

<style>
  /* Over the score, so that it hides neither tiles nor rivals. */
  div {
    position: fixed;
    z-index: 7;
    inset: max(3px, env(safe-area-inset-top)) 4px auto;
    display: grid;
    justify-content: center;
    grid-template-columns: minmax(0, 28em);
    pointer-events: none;
  }
  p {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-height: 3.1em;
    overflow: hidden;
    padding: 0 0.7em;
    border: 2px solid var(--gold-light);
    border-radius: 0.9em;
    background: #3a1178;
    box-shadow: 0 4px 16px #000a;
    color: #fff;
    font-weight: 800;
    line-height: 1.15;
    animation: pop-in 0.2s var(--spring);
  }
  .coming {
    background: #b3161f;
    box-shadow: 0 0 26px 8px #ff3b2f;
  }
  .good {
    background: #14603d;
  }
  img {
    width: 2.5em;
  }
  i {
    position: absolute;
    inset: auto 0 0;
    height: 0.3em;
    background: var(--gold-light);
    animation: burn linear forwards;
  }
  @keyframes burn {
    to {
      scale: 0 1;
    }
  }
  @media (orientation: landscape) and (max-height: 540px) {
    div {
      justify-content: start;
      grid-template-columns: clamp(146px, 100vw - 494px, 198px);
      font-size: 0.85em;
    }
  }
</style>
