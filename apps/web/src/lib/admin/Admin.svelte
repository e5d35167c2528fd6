<script lang="ts">
  import { api } from '$lib/session/api.ts';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Fetched from '$lib/ui/Fetched.svelte';
  import Field from '$lib/ui/Field.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import Case from './Case.svelte';
  import Log from './Log.svelte';
  import { words } from './words.ts';

  const VIEWS = ['queue', 'log'] as const;

  const t = $derived(words.t);
  let view = $state<(typeof VIEWS)[number]>('queue');
  let typed = $state('');
  let search = $state('');

  function find(event: SubmitEvent) {
    event.preventDefault();
    search = typed.trim();
  }
</script>

<Page title={t.title} art="scroll" scene="vault">
  <Fetched load={() => api('GET /api/admin/cases', { query: { search } })}>
    {#snippet children({ cases }, reload)}
      <Panel tone="night" tight>
        <div class="stack" style:--gap="0.6rem">
          <Choice
            label={t.view}
            hideLabel
            options={VIEWS.map((value) => ({ value, label: t.views[value] }))}
            value={view}
            onchange={(next) => (view = next)}
          />
          {#if view === 'queue'}
            <form onsubmit={find}>
              <Field label={t.search} maxlength={1000} bind:value={typed}>
                <Button type="submit" icon="search" label={t.find} />
                {#if search}
                  <Button
                    variant="secondary"
                    icon="close"
                    label={t.views.queue}
                    onclick={() => (typed = search = '')}
                  />
                {/if}
              </Field>
            </form>
          {/if}
        </div>
      </Panel>
      {#if view === 'log'}
        <Log />
      {:else}
        {#each cases as one (one.run?.id ?? one.player.id)}
          <Case {...one} ondone={reload} />
        {:else}
          <Panel><Notice art="compass" text={search ? t.nobody : t.empty} /></Panel>
        {/each}
      {/if}
    {/snippet}
  </Fetched>
</Page>
