<!-- @component Introduces a run, with the button to race its ghost. -->
<script lang="ts">
  import { formatDuration, leavesGhost, type MatchView } from '@raiders/protocol';
  import { modeOf } from '$lib/common/games/modes.ts';
  import RunNote from '$lib/common/games/RunNote.svelte';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { racerName } from '$lib/common/players/names.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';

  let { match, seat, onstart }: { match: MatchView; seat: number; onstart: () => unknown } =
    $props();

  const rival = $derived(match.seats[seat]);
  const obstacle = $derived.by(() => {
    if (match.rules.attacks || !leavesGhost(match.setup)) return t.replay.noGhost;
    if (rival?.result?.reward.unranked === 'struck') return t.replay.errors.struck;
    return rival?.result?.links ? null : t.replay.errors['empty-run'];
  });
</script>

<Panel title={modeOf(match.setup).name}>
  {#if rival?.result && !obstacle}
    <div class="stack centered">
      <div class="rival">
        <Avatar racer={rival.racer} size={84} />
        <b>{racerName(rival.racer)}</b>
        <p>
          {rival.result.outcome === 'cleared'
            ? t.replay.cleared(formatDuration(rival.result.timeMs))
            : t.replay.reached(
                t.play.links(rival.result.links),
                formatDuration(rival.result.timeMs),
              )}
        </p>
      </div>
      <RunNote result={rival.result} />
      <p class="well">{t.replay.rule}</p>
      <Button size="large" icon="swords" onclick={onstart}>{t.replay.start}</Button>
      <Button variant="quiet" size="small" href="/how-to-play">{t.replay.howToPlay}</Button>
    </div>
  {:else}
    <Notice art="ghost" text={obstacle ?? ''}>
      <Button href="/">{t.common.home}</Button>
    </Notice>
  {/if}
</Panel>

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
