<script lang="ts">
  import { goto } from '$app/navigation';
  import NoRoom from '$lib/race/NoRoom.svelte';
  import { readCode, roomPath } from '$lib/race/paths.ts';
  import Room from '$lib/race/Room.svelte';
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
