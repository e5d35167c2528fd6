<script lang="ts">
  import Phone from '$lib/party/Phone.svelte';
  import { partyPath } from '$lib/party/party.svelte.ts';
  import WithParty from '$lib/party/WithParty.svelte';
  import { readCode } from '$lib/race/paths.ts';

  let { params } = $props();

  const code = $derived(readCode(params.code));
</script>

{#key code}
  <WithParty {code} pathOf={partyPath}>
    {#snippet children(party, view)}<Phone {party} {view} />{/snippet}
  </WithParty>
{/key}
