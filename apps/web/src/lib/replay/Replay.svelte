<!-- @component A finished match, played back from its logs, with a review of one seat's run. -->
<script lang="ts">
  import Chronicle from '$lib/battle/Chronicle.svelte';
  import type { Volley } from '$lib/battle/volleys.ts';
  import Weather from '$lib/battle/Weather.svelte';
  import Board from '$lib/board/Board.svelte';
  import { displayedRule } from '$lib/board/display.ts';
  import ShiftArrow from '$lib/play/ShiftArrow.svelte';
  import Tally from '$lib/play/Tally.svelte';
  import TimeBar from '$lib/play/TimeBar.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { looksOf, racerName } from '$lib/ui/racer.ts';
  import { shiftRuleOf, WARNING_MS } from '@raiders/engine';
  import type { MatchView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import Controls from './Controls.svelte';
  import Dare from './Dare.svelte';
  import { openLinks } from './open.ts';
  import { Playback } from './playback.svelte.ts';
  import Review from './Review.svelte';
  import { settingOf } from './setting.ts';
  import { timelineOf, type Stall } from './timeline.ts';
  import { words } from './words.ts';

  let { match, first, back }: { match: MatchView; first: number; back?: string } = $props();

  const t = $derived(words.t);
  let seat = $state(untrack(() => first));
  let turned = $state(false);
  let picked = $state.raw<{ stall: Stall; page: number } | null>(null);
  let theatre: HTMLElement;

  const setting = $derived(settingOf(match.setup));
  const names = $derived(match.seats.map(({ racer }) => racerName(racer)));
  const watched = $derived(match.seats[seat]);
  const timeline = $derived(timelineOf(match, seat));
  const playback = new Playback(() => timeline);
  const game = $derived(playback.moment.game);
  const studied = $derived(
    picked?.stall.from === playback.time && !playback.playing ? picked : null,
  );
  const open = $derived(studied && openLinks(game.board, studied.page));

  function showStall(stall: Stall) {
    picked = { stall, page: studied?.stall === stall ? studied.page + 1 : 0 };
    playback.seek(stall.from);
    theatre.scrollIntoView({ block: 'nearest' });
  }

  function showVolley({ to, at }: Volley) {
    switchTo(to);
    playback.seek(Math.max(0, at - WARNING_MS));
    playback.toggle();
    theatre.scrollIntoView({ block: 'nearest' });
  }

  function switchTo(next: number) {
    seat = next;
    picked = null;
  }
</script>

<Page title={t.title} scene={setting.place} {back} width="72rem">
  <div class="replay">
    <div class="theatre" bind:this={theatre}>
      <div class="heading">
        <Tally
          title="{names[seat]} · {setting.name}"
          {game}
          at={playback.time + game.clock.pausedMs}
        />
        {#if match.rules.bank && !match.rules.relaxed}
          <TimeBar
            seconds={Math.ceil((game.clock.rangeMs - playback.time) / 1000)}
            rangeMs={match.rules.bank.capMs}
          />
        {/if}
        {#if match.rules.shifts.some((rule) => rule !== 'still')}
          <ShiftArrow rule={displayedRule(shiftRuleOf(game), turned)} />
        {/if}
      </div>
      {#key seat}
        <Board
          {game}
          change={playback.moment.change}
          place={setting.place}
          looks={looksOf(watched?.racer)}
          hints={open?.pairs}
          bind:turned
        >
          {#snippet over(display, grid)}{#if game.battle}<Weather
                {game}
                now={playback.time}
                {display}
                {grid}
              />{/if}{/snippet}
        </Board>
      {/key}
      <Controls {playback} />
    </div>
    <Panel title={t.review} tone="night">
      <div class="stack">
        {#if names.length > 1}
          <Choice
            label={t.seat}
            options={names.map((label, value) => ({ label, value }))}
            value={seat}
            onchange={switchTo}
          />
        {/if}
        <Chronicle view={match} time={playback.time} onpick={showVolley} />
        <Review {timeline} time={playback.time} stall={studied?.stall} {open} onstall={showStall} />
        {#if watched?.result?.links && !match.rules.attacks && !match.rules.bank}<Dare
            seat={watched}
          />{/if}
      </div>
    </Panel>
  </div>
</Page>

<style>
  .replay {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1rem;
  }
  .theatre {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
    height: max(var(--least-screen) - 9rem, min(var(--least-screen) - 0.5rem, 28rem));
  }
  .heading {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  @media (min-width: 900px) {
    .replay {
      grid-template-columns: minmax(0, 1fr) 23rem;
      gap: 1.5rem;
    }
    .theatre {
      height: max(var(--least-screen) - 11.5rem, min(var(--least-screen) - 0.5rem, 28rem));
      max-height: 52rem;
    }
  }
</style>
