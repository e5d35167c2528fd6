<script lang="ts">
  import { formatAgo } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import Button from '$lib/ui/Button.svelte';
  import Fetched from '$lib/ui/Fetched.svelte';
  import { shownName } from '$lib/ui/names.ts';
  import Notice from '$lib/ui/Notice.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { words } from './words.ts';

  const t = $derived(words.t);
  let before = $state<number>();
</script>

<Fetched load={() => api('GET /api/admin/acts', { query: { before } })}>
  {#snippet children({ acts, more })}
    <Panel tight>
      {#if acts.length === 0}<Notice art="scroll" text={t.noActs} />{/if}
      <ol class="stack" style:--gap="0.35rem" aria-label={t.views.log}>
        {#each acts as { serial, at, by, kind, player, runId, note } (serial)}
          <li class="well">
            <div>
              <b>{t.acts[kind]}</b>
              <bdi translate="no">{note ?? player?.name ?? i18n.t.common.deletedPlayer}</bdi>
              <small class="muted">
                {by === null
                  ? t.commandLine
                  : shownName({ name: by || i18n.t.common.deletedPlayer })} · {formatAgo(at)}
              </small>
            </div>
            {#if runId}<Button
                variant="quiet"
                icon="play"
                label={t.watch}
                href="/replay/{runId}"
              />{/if}
          </li>
        {/each}
      </ol>
    </Panel>
    <div class="cluster">
      {#if before}<Button variant="secondary" onclick={() => (before = undefined)}>
          {t.newest}
        </Button>{/if}
      {#if more}<Button variant="secondary" onclick={() => (before = acts.at(-1)?.serial)}>
          {t.older}
        </Button>{/if}
    </div>
  {/snippet}
</Fetched>

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
  }
</style>
