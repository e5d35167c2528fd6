<script lang="ts">
  import Fetched from '$lib/ui/Fetched.svelte';
  import { shownName } from '$lib/ui/names.ts';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Awards from './Awards.svelte';
  import Bests from './Bests.svelte';
  import Card from './Card.svelte';
  import { findProfile } from './find.ts';
  import Journey from './Journey.svelte';
  import Progress from './Progress.svelte';
  import Rating from './Rating.svelte';
  import Recent from './Recent.svelte';
  import Trophies from './Trophies.svelte';
  import { words } from './words.ts';

  let { name }: { name: string } = $props();

  const t = $derived(words.t);
</script>

<Page title={t.title} tab={shownName({ name })} scene="petra" width="62rem">
  <Fetched load={() => findProfile(name)}>
    {#snippet children(profile)}
      <div class="columns">
        <div class="stack">
          <Panel title={shownName(profile.player)} tone="night"><Card {profile} /></Panel>
          {#if profile.trophies?.length}
            <Panel title={t.trophies} tone="night"><Trophies trophies={profile.trophies} /></Panel>
          {/if}
          {#if profile.relation === 'self'}<Progress />{/if}
          <Panel title={t.journey} tight>
            <div class="stack">
              <Journey levels={profile.levels} />
              {#if profile.levels.length > 0}<Bests levels={profile.levels} />{/if}
            </div>
          </Panel>
        </div>
        <div class="stack">
          {#if profile.rating}
            <Panel title={t.rating} tone="night"><Rating rating={profile.rating} /></Panel>
          {/if}
          <Awards {profile} />
          <Panel title={t.recent} tight>
            <Recent games={profile.recent} />
          </Panel>
        </div>
      </div>
    {/snippet}
  </Fetched>
</Page>
