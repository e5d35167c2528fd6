<script lang="ts">
  import { goto } from '$app/navigation';
  import { readCode, roomPath } from '$lib/common/rooms/paths.ts';
  import NoRoom from '$lib/features/race/room/NoRoom.svelte';
  import Room from '$lib/features/race/room/Room.svelte';
  import type { PageProps } from './$types';

  let { params }: PageProps = $props();

  const code = $derived(readCode(params.code));

  $effect(() => {
    if (code && code !== params.code) goto(roomPath(code), { replaceState: true });
  });
</script>

{#if code}
  {#key code}<Room {code} />{/key}
{:else}
  <NoRoom cause="bad-room-code" />
{/if}
