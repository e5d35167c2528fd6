<script lang="ts">
  import { EMOTES, type Emote } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import type { LiveRoom } from './room.svelte.ts';

  let { room, onsent }: { room: LiveRoom; onsent?: () => void } = $props();

  function send(emote: Emote) {
    room.act({ kind: 'emote', emote });
    onsent?.();
  }
</script>

<div role="group" aria-label={t.race.emote}>
  {#each EMOTES as emote (emote)}
    <button title={t.race.emotes[emote]} onclick={() => send(emote)}>
      <img src="/art/emote-{emote}.svg" alt={t.race.emotes[emote]} />
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    justify-content: center;
    flex-wrap: wrap;
  }
  button {
    flex: 1 var(--touch);
    max-width: 50px;
    height: 46px;
    padding: 3px;
    border: 0;
    border-radius: 50%;
    background: none;
    transition: scale 0.15s var(--spring);
  }
  button:hover {
    scale: 1.15;
  }
  button:active {
    scale: 0.9;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
