<!-- @component Follows a party, showing a spinner or an error until its view has come. -->
<script lang="ts">
  import { Refusal, type PartyView } from '@raiders/protocol';
  import { untrack, type Snippet } from 'svelte';
  import Failure from '$lib/common/page/Failure.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import JoinForm from '$lib/common/rooms/JoinForm.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Loading from '$lib/kit/Loading.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { LiveParty } from './party.svelte.ts';

  interface Props {
    /** Null if the URL has no valid code. */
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
  <Page
    title={t.party.title}
    art="party"
    scene="dunhuang"
    loading={!failure}
    back="/party"
    width="28rem"
  >
    {#if failure}
      <Failure error={failure} retry={() => party?.retry()} />
      <Panel><JoinForm /></Panel>
    {:else}
      <Loading />
    {/if}
  </Page>
{/if}
