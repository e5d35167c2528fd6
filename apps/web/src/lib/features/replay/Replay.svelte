<!-- @component A finished match, played back from its logs, with a review of one seat's run. -->
<script lang="ts">
  import { shiftRuleOf, WARNING_MS, type Pair } from '@raiders/engine';
  import type { MatchView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import Board from '$lib/board/Board.svelte';
  import { displayedRule } from '$lib/board/display.ts';
  import { modeOf } from '$lib/common/games/modes.ts';
  import RunNote from '$lib/common/games/RunNote.svelte';
  import { looksOf, racerName } from '$lib/common/players/names.ts';
  import Choice from '$lib/kit/Choice.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Later from '$lib/kit/Later.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import ShiftArrow from '$lib/play/hud/ShiftArrow.svelte';
  import Tally from '$lib/play/hud/Tally.svelte';
  import TimeBar from '$lib/play/hud/TimeBar.svelte';
  import { Playback } from '$lib/play/playback/playback.svelte.ts';
  import PlaybackControls from '$lib/play/playback/PlaybackControls.svelte';
  import { openLinks, timelineOf, type Stall } from '$lib/play/playback/timeline.ts';
  import GoalBar from '$lib/play/quest/GoalBar.svelte';
  import QuestEffects from '$lib/play/quest/QuestEffects.svelte';
  import AttackEffects from '$lib/play/rivals/battle/AttackEffects.svelte';
  import type { Volley } from '$lib/play/rivals/battle/attacks.ts';
  import AttackLog from './AttackLog.svelte';
  import Retry from './Retry.svelte';
  import Review from './Review.svelte';
  import RunActions from './RunActions.svelte';

  let { match, first }: { match: MatchView; first: number } = $props();

  let seat = $state(untrack(() => first));
  let turned = $state(false);
  let selected = $state<number | null>(null);
  let picked = $state.raw<{ stall: Stall; page: number } | null>(null);
  /** The stall that the player is trying again, and the link that they have found. */
  let retried = $state.raw<{ stall: Stall; attempt: symbol; pair?: Pair } | null>(null);
  let viewer: HTMLElement;

  const mode = $derived(modeOf(match.setup));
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
    retried = null;
    goTo(stall);
  }

  function retry(stall: Stall) {
    picked = null;
    retried = { stall, attempt: Symbol() };
    goTo(stall);
  }

  function goTo({ from }: Stall) {
    selected = null;
    playback.seek(from);
    viewer.scrollIntoView({ block: 'nearest' });
  }

  function take(pair: Pair) {
    if (retried) retried = { ...retried, pair };
    sound.play('link', 1);
  }

  function showVolley({ to, at }: Volley) {
    switchTo(to);
    playback.seek(Math.max(0, at - WARNING_MS));
    playback.toggle();
    viewer.scrollIntoView({ block: 'nearest' });
  }

  function switchTo(next: number) {
    seat = next;
    picked = retried = null;
  }
</script>

<div class="replay">
  <div class="viewer" bind:this={viewer}>
    <div class="heading">
      <Tally title="{names[seat]} · {mode.name}" {game} at={playback.time + game.clock.pausedMs} />
      {#if match.rules.bank && !match.rules.relaxed}
        <TimeBar
          seconds={Math.ceil((game.clock.rangeMs - playback.time) / 1000)}
          rangeMs={match.rules.bank.capMs}
        />
      {/if}
      {#if match.rules.shifts.some((rule) => rule !== 'still')}
        <ShiftArrow rule={displayedRule(shiftRuleOf(game), turned)} />
      {/if}
      {#if match.rules.goal}<GoalBar {game} place={mode.place} compact />{/if}
    </div>
    {#key seat}
      <Board
        {game}
        change={playback.moment.change}
        place={mode.place}
        looks={looksOf(watched?.racer)}
        hints={retried ? (retried.pair ? [retried.pair] : []) : open?.pairs}
        onpair={retried && !retried.pair ? take : undefined}
        bind:selected
        bind:turned
      >
        {#snippet over(display, grid)}<QuestEffects
            {game}
            {display}
          />{#if game.battle && !retried}<AttackEffects
              {game}
              now={playback.time}
              {display}
              {grid}
            />{/if}{/snippet}
      </Board>
    {/key}
    {#if retried}
      {const { stall, attempt, pair } = $derived(retried)}
      {#key attempt}
        <Retry stallMs={stall.to - stall.from} isFound={!!pair} ondone={() => showStall(stall)} />
      {/key}
    {:else}
      <PlaybackControls {playback} />
    {/if}
  </div>
  <Panel title={t.replay.review} tone="night">
    <div class="stack">
      {#if names.length > 1}
        <Choice
          label={t.replay.seat}
          options={names.map((label, value) => ({ label, value }))}
          value={seat}
          onchange={switchTo}
        />
      {/if}
      {#if watched?.result}<RunNote result={watched.result} />{/if}
      <Later>
        <AttackLog view={match} time={playback.time} onpick={showVolley} />
        <Review
          {timeline}
          time={playback.time}
          stall={studied?.stall}
          {open}
          onstall={showStall}
          onretry={retry}
        />
        {#if watched?.result?.links && watched.result.reward.unranked !== 'struck' && !match.rules.attacks && !match.rules.bank}<RunActions
            seat={watched}
            setup={match.setup}
          />{/if}
      </Later>
    </div>
  </Panel>
</div>

<style>
  .replay {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1rem;
  }
  .viewer {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
    height: max(var(--least-screen) - 9rem, min(var(--least-screen) - 0.5rem, 28rem));
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  @media (min-width: 900px) {
    .replay {
      grid-template-columns: minmax(0, 1fr) 23rem;
      gap: 1.5rem;
    }
    .heading > :global(section) {
      flex-basis: 0;
    }
    .viewer {
      height: max(var(--least-screen) - 11.5rem, min(var(--least-screen) - 0.5rem, 28rem));
      max-height: 52rem;
    }
  }
</style>
