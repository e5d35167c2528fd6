<!-- @component Follows the party that a page's address names, and stands in until it is there. -->
<script lang="ts">
  import JoinForm from '$lib/race/JoinForm.svelte';
  import Failure from '$lib/ui/Failure.svelte';
  import Loading from '$lib/ui/Loading.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { Refusal, type PartyView } from '@raiders/protocol';
  import { untrack, type Snippet } from 'svelte';
  import { LiveParty } from './party.svelte.ts';
  import { words } from './words.ts';

  interface Props {
    /** Null for an address that holds no code. */
    code: string | null;
    pathOf: (code: string) => string;
    children: Snippet<[party: LiveParty, view: PartyView]>;
  }
  let { code, pathOf, children }: Props = $props();

  const party = untrack(() => (code ? new LiveParty(code, pathOf) : null));
  const failure = $derived(party ? party.failure : new Refusal('party-unknown'));
</script>

{#if party?.view}
  {@render children(party, party.view)}
{:else}
  <Page title={words.t.title} art="party" scene="dunhuang" back="/party" width="28rem">
    {#if failure}
      <Failure error={failure} retry={() => party?.retry()} />
      <Panel><JoinForm /></Panel>
    {:else}
      <Loading />
    {/if}
  </Page>
{/if}
