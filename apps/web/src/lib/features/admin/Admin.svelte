<script lang="ts">
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import Button from '$lib/kit/Button.svelte';
  import Choice from '$lib/kit/Choice.svelte';
  import Field from '$lib/kit/Field.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';
  import Case from './Case.svelte';
  import Log from './Log.svelte';

  const VIEWS = ['queue', 'banned', 'log'] as const;

  let view = $state<(typeof VIEWS)[number]>('queue');
  let typed = $state('');
  let search = $state('');

  const only = $derived(view === 'banned' ? view : undefined);
  const query = $derived(only ? { only } : { search });

  function find(event: SubmitEvent) {
    event.preventDefault();
    search = typed.trim();
  }
</script>

<Page title={t.admin.title} art="scroll" scene="vault">
  <Fetched load={() => api('GET /api/admin/cases', { query })}>
    {#snippet children({ cases }, reload)}
      <Panel tone="night" tight>
        <div class="stack" style:--gap="0.6rem">
          <Choice
            label={t.admin.view}
            hideLabel
            options={VIEWS.map((value) => ({ value, label: t.admin.views[value] }))}
            value={view}
            onchange={(next) => (view = next)}
          />
          {#if view === 'queue'}
            <form onsubmit={find}>
              <Field label={t.admin.search} maxlength={1000} bind:value={typed}>
                <Button type="submit" icon="search" label={t.admin.find} />
                {#if search}
                  <Button
                    variant="secondary"
                    icon="close"
                    label={t.admin.views.queue}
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
        {#each cases as one (one.run?.id ?? one.club?.id ?? one.player.id)}
          <Case {...one} ondone={reload} />
        {:else}
          <Panel>
            <Notice
              art="compass"
              text={only ? t.admin.nobodyBanned : search ? t.admin.nobody : t.admin.empty}
            />
          </Panel>
        {/each}
      {/if}
    {/snippet}
  </Fetched>
</Page>
