<script lang="ts">
  import { readCode } from '$lib/common/rooms/paths.ts';
  import { screenPath } from '$lib/features/party/party.svelte.ts';
  import BigScreen from '$lib/features/party/screen/BigScreen.svelte';
  import WithParty from '$lib/features/party/WithParty.svelte';

  let { params } = $props();

  const code = $derived(readCode(params.code));
</script>

{#key code}
  <WithParty {code} pathOf={screenPath}>
    {#snippet children(party, view)}<BigScreen {party} {view} />{/snippet}
  </WithParty>
{/key}
