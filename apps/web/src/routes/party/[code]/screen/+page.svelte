<script lang="ts">
  import BigScreen from '$lib/party/BigScreen.svelte';
  import { screenPath } from '$lib/party/party.svelte.ts';
  import WithParty from '$lib/party/WithParty.svelte';
  import { readCode } from '$lib/race/paths.ts';

  let { params } = $props();

  const code = $derived(readCode(params.code));
</script>

{#key code}
  <WithParty {code} pathOf={screenPath}>
    {#snippet children(party, view)}<BigScreen {party} {view} />{/snippet}
  </WithParty>
{/key}
