<script lang="ts">
  import { EMOTES, type Emote } from '@raiders/protocol';
  import type { LiveRoom } from './room.svelte.ts';
  import { words } from './words.ts';

  let { room, onsent }: { room: LiveRoom; onsent?: () => void } = $props();

  const t = $derived(words.t);

  function send(emote: Emote) {
    room.act({ kind: 'emote', emote });
    onsent?.();
  }
</script>

<div role="group" aria-label={t.emote}>
  {#each EMOTES as emote (emote)}
    <button title={t.emotes[emote]} onclick={() => send(emote)}>
      <img src="/art/emote-{emote}.svg" alt={t.emotes[emote]} />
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
