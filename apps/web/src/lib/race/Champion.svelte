<!-- @component The champion, once a series of several races has one. -->
<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { racerName } from '$lib/ui/racer.ts';
  import type { RoomView } from '@raiders/protocol';
  import type { LiveRoom } from './room.svelte.ts';

  let { room, view }: { room: LiveRoom; view: RoomView } = $props();

  const t = $derived(i18n.t.race);
  const champion = $derived(view.members.find(({ id }) => id === view.championId));
</script>

{#if champion && view.settings.bestOf > 1}
  <p>
    <img src="/art/trophy.svg" alt="" width="32" height="32" />
    {champion === room.me ? t.youChampion : t.champion(racerName(champion.racer))}
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    padding: 0.25rem 0.6rem;
    border: 2px solid var(--gold);
    border-radius: var(--radius);
    background: linear-gradient(var(--red), var(--red-deep));
    color: #fff;
    font: 700 1.1rem/1.2 var(--display);
    overflow-wrap: anywhere;
    animation: pop-in 0.5s var(--spring);
  }
</style>
