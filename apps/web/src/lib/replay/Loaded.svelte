<!-- @component Fetches a run's finished match, with a page for each reason why there is none. -->
<script lang="ts">
  import { page } from '$app/state';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import Button from '$lib/ui/Button.svelte';
  import Failure from '$lib/ui/Failure.svelte';
  import Loading from '$lib/ui/Loading.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { Refusal, type MatchView } from '@raiders/protocol';
  import type { Snippet } from 'svelte';
  import { words } from './words.ts';

  interface Props {
    runId: string;
    title: string;
    /** A whole page, since its backdrop depends on the match. */
    children: Snippet<[match: MatchView, seat: number]>;
  }
  let { runId, title, children }: Props = $props();

  const load = (id: string) => api('GET /api/replays/:id', { params: { id } });
  let request = $derived(load(runId));
</script>

{#await request}
  <Page {title}><Loading /></Page>
{:then { match, seat }}
  {@render children(match, seat)}
{:catch error}
  <Page {title}>
    {#if error instanceof Refusal && error.code === 'daily-hidden'}
      <Panel>
        <Notice art="daily" text={i18n.t.errors['daily-hidden']}>
          <Button href="/daily?next={encodeURIComponent(page.url.pathname)}">
            {words.t.toDaily}
          </Button>
        </Notice>
      </Panel>
    {:else}
      <Failure {error} retry={() => (request = load(runId))} />
    {/if}
  </Page>
{/await}
