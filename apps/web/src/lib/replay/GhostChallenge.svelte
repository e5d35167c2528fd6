<!-- @component A run, as a challenge to race its ghost. -->
<script lang="ts">
  import { formatDuration } from '$lib/i18n/format.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Avatar from '$lib/ui/Avatar.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { racerName } from '$lib/ui/racer.ts';
  import type { MatchView } from '@raiders/protocol';
  import { raceGhost } from './ghost.ts';
  import { settingOf } from './setting.ts';
  import { words } from './words.ts';

  let { runId, match, seat }: { runId: string; match: MatchView; seat: number } = $props();

  const t = $derived(words.t);
  const setting = $derived(settingOf(match.setup));
  const rival = $derived(match.seats[seat]);
</script>

<Page title={t.challenge} art="ghost" scene={setting.place} width="27rem">
  <Panel title={setting.name}>
    {#if rival?.result?.links && !match.rules.attacks}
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
        <Button size="large" icon="swords" onclick={() => raceGhost(runId)}>{t.start}</Button>
        <Button variant="quiet" size="small" href="/how-to-play">{t.howToPlay}</Button>
      </div>
    {:else}
      <Notice art="ghost" text={match.rules.attacks ? t.noGhost : i18n.t.errors['empty-run']}>
        <Button href="/">{i18n.t.common.home}</Button>
      </Notice>
    {/if}
  </Panel>
</Page>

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
