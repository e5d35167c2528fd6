<script lang="ts">
  import { readCode } from '$lib/common/rooms/paths.ts';
  import { partyPath } from '$lib/features/party/party.svelte.ts';
  import Phone from '$lib/features/party/phone/Phone.svelte';
  import WithParty from '$lib/features/party/WithParty.svelte';

  let { params } = $props();

  const code = $derived(readCode(params.code));
</script>

{#key code}
  <WithParty {code} pathOf={partyPath}>
    {#snippet children(party, view)}<Phone {party} {view} />{/snippet}
  </WithParty>
{/key}
