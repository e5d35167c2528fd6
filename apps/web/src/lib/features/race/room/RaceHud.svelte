<!-- @component The room's part of the play screen: emotes, and a word for those who only watch. -->
<script lang="ts">
  import type { MatchView, RoomView } from '@raiders/protocol';
  import { racerName } from '$lib/common/players/names.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import Bubble from './Bubble.svelte';
  import Emotes from './Emotes.svelte';
  import type { LiveRoom } from './room.svelte.ts';

  let { room, view, match }: { room: LiveRoom; view: RoomView; match: MatchView } = $props();

  let open = $state(false);
  const remark = $derived(room.remarks.at(-1));
  const speaker = $derived(view.members.find(({ id }) => id === remark?.member));
</script>

{#if !match.settled}
  {#if match.seat === null}
    <p class="note" role="status">{t.race.watching[room.unseated ?? 'late']}</p>
  {/if}
  {#if room.me}
    <div class="emotes">
      <Button
        variant="secondary"
        size="small"
        icon="smile"
        label={t.race.emote}
        aria-expanded={open}
        onclick={() => (open = !open)}
      />
      {#if open}<div class="tray on-night">
          <Emotes {room} onsent={() => (open = false)} />
        </div>{/if}
    </div>
  {/if}
  {#if view.spectators > 0}
    <span class="audience">
      <Icon name="eye" label={t.race.spectators(view.spectators)} />
      <span aria-hidden="true">{view.spectators}</span>
    </span>
  {/if}
  <div class="heard" role="status">
    {#if remark && speaker}
      {#key remark}<Bubble emote={remark.emote} from={racerName(speaker.racer)} />{/key}
    {/if}
  </div>
{/if}

<style>
  .note,
  .audience {
    padding: 0.25em 0.7em;
    border-radius: var(--radius);
    background: #0f0a28d9;
    font-size: 0.875em;
  }
  .note {
    margin-inline: 6px;
    text-align: center;
  }
  .audience {
    flex: none;
  }
  .emotes {
    display: flex;
    flex: none;
  }
  .tray,
  .heard {
    position: fixed;
    z-index: 3;
  }
  .tray {
    bottom: calc(4.6 * var(--snug) + env(safe-area-inset-bottom));
    left: 50%;
    width: calc(19.5 * var(--snug));
    padding: calc(0.3 * var(--snug));
    border: 2px solid var(--gold);
    border-radius: 2rem;
    background: var(--night);
    box-shadow: var(--shadow);
    translate: -50%;
    animation: pop-in 0.15s;
  }
  /* Up by the score and untouchable, so that no emote gets between a player and the board. */
  .heard {
    top: max(8px, env(safe-area-inset-top));
    left: calc(clamp(3.4rem, 6vw, 5rem) + env(safe-area-inset-left));
    pointer-events: none;
  }
  @media (orientation: landscape) and (max-height: 540px) {
    .tray {
      bottom: 4px;
      left: calc(10 * var(--snug));
      translate: none;
    }
  }
</style>
