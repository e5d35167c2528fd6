<script lang="ts">
  import Fetched from '$lib/common/page/Fetched.svelte';
  import { shownName } from '$lib/common/players/names.ts';
  import Button from '$lib/kit/Button.svelte';
  import { formatAgo } from '$lib/kit/dates.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';

  let before = $state<number>();
</script>

<Fetched load={() => api('GET /api/admin/acts', { query: { before } })}>
  {#snippet children({ acts, more })}
    <Panel tight>
      {#if acts.length === 0}<Notice art="scroll" text={t.admin.noActs} />{/if}
      <ol class="rows" aria-label={t.admin.views.log}>
        {#each acts as { serial, at, by, kind, player, runId, note } (serial)}
          <li class="row">
            <div>
              <b>{t.admin.acts[kind]}</b>
              <bdi translate="no">{note ?? player?.name ?? t.common.deletedPlayer}</bdi>
              <small class="muted">
                {by === null
                  ? t.admin.commandLine
                  : shownName({ name: by || t.common.deletedPlayer })} · {formatAgo(at)}
              </small>
            </div>
            {#if runId}<Button
                variant="quiet"
                icon="play"
                label={t.admin.watch}
                href="/replay/{runId}"
              />{/if}
          </li>
        {/each}
      </ol>
    </Panel>
    <div class="cluster">
      {#if before}<Button variant="secondary" onclick={() => (before = undefined)}>
          {t.admin.newest}
        </Button>{/if}
      {#if more}<Button variant="secondary" onclick={() => (before = acts.at(-1)?.serial)}>
          {t.admin.older}
        </Button>{/if}
    </div>
  {/snippet}
</Fetched>

<style>
  li {
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
  }
</style>
