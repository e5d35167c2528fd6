<!-- @component The page of the drill, and in place of that the drill itself. It needs no server. -->
<script lang="ts">
  import { readJson, writeJson } from '@raiders/client';
  import { pushState } from '$app/navigation';
  import { page } from '$app/state';
  import Kinds from '$lib/common/links/Kinds.svelte';
  import Page from '$lib/common/page/Page.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import Steps from '$lib/kit/Steps.svelte';
  import { storage } from '$lib/kit/storage.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { practiceKey } from '$lib/session/practice.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import DrillScreen from './DrillScreen.svelte';
  import { emptyNotes, trendsOf, type DrillNotes } from './drill.ts';

  const key = $derived(practiceKey(session.lastPlayer?.id));
  /** Drills from before a visitor's first game become that player's. */
  const read = (): DrillNotes =>
    readJson(storage, key) ?? readJson(storage, practiceKey()) ?? emptyNotes();
  /** The drill in play has notes of its own, so that nothing changes under it. */
  let playing = $state.raw<DrillNotes | null>(null);
  let notes = $derived(read());
  let last = $state.raw<{ found: number; missed: number } | null>(null);

  const trends = $derived(trendsOf(notes));
  const hasOwn = $derived(notes.stalls.some(({ positions }) => positions.length > 0));
  const playerId = $derived(session.player?.id);

  function save(changes: Partial<DrillNotes>) {
    notes = { ...read(), ...changes };
    writeJson(storage, key, notes);
  }

  // Without a connection, the stalls that were fetched last will do.
  $effect(() => {
    const askedFor = playerId;
    if (!askedFor) return;
    api('GET /api/me/stalls').then(
      ({ kinds }) => askedFor === playerId && save({ stalls: kinds }),
      () => {},
    );
  });

  function start() {
    last = null;
    playing = read();
    // A history entry makes Back leave the drill, and not this page.
    pushState('', { isDrilling: true });
  }

  function finish(tally: typeof last) {
    last = tally;
    history.back();
  }
</script>

{#if playing && page.state.isDrilling}
  <DrillScreen
    notes={playing}
    onchange={({ stalls, ...changes }) => save(changes)}
    onfinish={finish}
  />
{:else}
  <Page title={t.modes.slowLinks} art="compass" scene="isfahan" back="/race" width="58rem">
    <div class="columns">
      <Panel title={last ? t.practice.result : t.practice.oneMinute} tight>
        <div class="stack centered">
          {#if last}
            <div role="status">
              <p class="big-figure">{last.found}</p>
              <p class="lead">{t.practice.found(last.found)}</p>
              {#if last.missed > 0}<p class="muted">{t.practice.missed(last.missed)}</p>{/if}
            </div>
          {:else}
            <Steps texts={t.practice.steps} arts={['compass', 'sprint', 'undo']} />
            <p class="muted prose">{hasOwn ? t.practice.own : t.practice.dealt}</p>
          {/if}
          <Button size="large" icon="play" onclick={start}>
            {last ? t.practice.again : t.practice.start}
          </Button>
        </div>
      </Panel>
      {#if trends.length > 0}
        <Panel title={t.practice.trends} tight>
          <Kinds kinds={trends} note={t.practice.trendsNote} />
        </Panel>
      {/if}
    </div>
  </Page>
{/if}
