<!-- @component The challenge of a run, and the race against its ghost. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { formatDuration } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Play from '$lib/play/Play.svelte';
  import Standings from '$lib/play/Standings.svelte';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { racerName } from '$lib/ui/racer.ts';
  import type { MatchView } from '@raiders/protocol';
  import { settingOf } from './setting.ts';
  import { words } from './words.ts';

  let { runId, match, seat }: { runId: string; match: MatchView; seat: number } = $props();

  const t = $derived(words.t);
  const setting = $derived(settingOf(match.setup));
  const rival = $derived(match.seats[seat]);
  /** In the address, so that a reload resumes the race. */
  const matchId = $derived(page.url.searchParams.get('match'));

  async function start() {
    await session.ensurePlayer();
    const started = await api('POST /api/replays/:id/races', { params: { id: runId } });
    await goto(`?match=${started.matchId}`, { replaceState: matchId !== null });
  }
</script>

{#if matchId}
  <Play
    {matchId}
    title={t.ghostRace}
    place={setting.place}
    onleave={() => goto(`/replay/${runId}`)}
  >
    {#snippet result(view)}
      <Dialog title={t.ghostRace}>
        <div class="stack centered">
          <Standings {view} />
          <p class="muted">{t.unranked}</p>
          <div class="cluster">
            <Button icon="restart" onclick={start} autofocus>{t.again}</Button>
            <Button variant="secondary" href="/">{i18n.t.common.home}</Button>
          </div>
        </div>
      </Dialog>
    {/snippet}
  </Play>
{:else}
  <Page title={t.challenge} art="ghost" scene={setting.place} width="27rem">
    <Panel title={setting.name}>
      {#if rival?.result?.links}
        <div class="stack centered">
          <div class="rival">
            <Avatar racer={rival.racer} size={84} />
            <b>{racerName(rival.racer)}</b>
            <p>
              {rival.result.outcome === 'cleared'
                ? t.cleared(formatDuration(rival.result.timeMs))
                : t.reached(
                    i18n.t.play.links(rival.result.links),
                    formatDuration(rival.result.timeMs),
                  )}
            </p>
          </div>
          <p class="well">{t.rule}</p>
          <Button size="large" icon="swords" onclick={start}>{t.start}</Button>
          <Button variant="quiet" size="small" href="/how-to-play">{t.howToPlay}</Button>
        </div>
      {:else}
        <Notice art="ghost" text={i18n.t.errors['empty-run']}>
          <Button href="/">{i18n.t.common.home}</Button>
        </Notice>
      {/if}
    </Panel>
  </Page>
{/if}

<style>
  .rival {
    display: grid;
    justify-items: center;
    font: 700 1.2rem/1.35 var(--display);
    overflow-wrap: anywhere;
  }
  b {
    color: var(--accent);
    font-size: 1.6rem;
  }
</style>
