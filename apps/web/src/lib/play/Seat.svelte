<!-- @component The player's own board and its HUD. -->
<script lang="ts">
  import Board from '$lib/board/Board.svelte';
  import { displayedRule } from '$lib/board/display.ts';
  import { tileName } from '$lib/board/names.ts';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { sound } from '$lib/sound/sound.svelte.ts';
  import { trailing } from '$lib/ui/frames.svelte.ts';
  import { doubleTaps } from '$lib/ui/taps.ts';
  import type { Run } from '@raiders/client';
  import {
    bagOf,
    findPairs,
    hasEnded,
    phaseAt,
    propsLeft,
    shiftRuleOf,
    timeLeft,
    type Command,
    type Pair,
    type Prop,
    type Tile,
  } from '@raiders/engine';
  import type { MatchView } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import Banner from './Banner.svelte';
  import { blankRun } from './blank.ts';
  import Coach from './Coach.svelte';
  import { nextLesson } from './coach.ts';
  import Commentary from './Commentary.svelte';
  import type * as Contest from './contest.ts';
  import Countdown from './Countdown.svelte';
  import type { LiveMatch } from './live.svelte.ts';
  import Menu from './Menu.svelte';
  import { Narrator } from './narrator.svelte.ts';
  import type { PlayProps } from './options.ts';
  import PropBar from './PropBar.svelte';
  import Screen from './Screen.svelte';
  import ShiftArrow from './ShiftArrow.svelte';
  import Tally from './Tally.svelte';
  import TimeBar from './TimeBar.svelte';

  interface Props extends Omit<PlayProps, 'matchId'> {
    match: LiveMatch;
    view: MatchView;
    /** Null during the countdown. */
    run: Run | null;
    /** Null for a game of one seat. */
    contest: typeof Contest | null;
  }
  let {
    match,
    view,
    run: dealt,
    contest,
    title,
    place,
    bag,
    coach,
    playsOffline,
    away,
    onleave,
    pauseMenu,
    stake,
    hud,
    gauge,
    clockNote,
  }: Props = $props();

  const FREE_HINT_MS = 10_000;

  const t = $derived(i18n.t.play);
  const narrator = new Narrator();
  const isDoubleTap = doubleTaps();
  let turned = $state(false);
  let armed = $state(false);
  let selected = $state<number | null>(null);
  const race = untrack(() => contest && new contest.Race(match));

  const run = $derived(dealt ?? blankRun(view));
  const waiting = $derived(dealt === null);
  const game = $derived(run.game);
  /** The HUD follows a frame behind, which leaves a tap's own frame to the board. */
  const told = trailing(() => run);
  const rules = $derived(game.rules);

  const now = $derived(hasEnded(game) ? game.at : Math.max(game.at, match.elapsed));
  const graceLeft = $derived(
    match.closesAt > (match.seats[match.firstToClear]?.at ?? Infinity)
      ? Math.max(0, match.closesAt - match.elapsed)
      : Infinity,
  );
  const leftMs = $derived(Math.min(timeLeft(game.clock, now), graceLeft));
  const seconds = $derived(rules.relaxed ? null : Math.ceil(leftMs / 1000));
  const phase = $derived.by(() => {
    if (waiting) return 'waiting';
    if (view.seats[view.seat ?? -1]?.result?.outcome === 'timeout') return 'timeout';
    const own = phaseAt(game, now);
    const open = own === 'playing' || own === 'paused';
    return open && (match.hasEnded || race?.isDone) ? 'over' : own;
  });
  const playing = $derived(phase === 'playing');
  const paused = $derived(phase === 'paused');
  /** Where the deadline stands, a clear is none until the server has it. */
  const unheard = $derived(phase === 'cleared' && !playsOffline && run.confirmed !== game);
  const waitingFor = $derived(
    session.status !== 'online' ? t.saving : view.seats.length > 2 ? t.waiting : null,
  );

  const lesson = $derived(coach && !waiting ? nextLesson(game, run.log) : null);
  const stalled = $derived(rules.relaxed && now - game.at > FREE_HINT_MS);
  const hint = $derived.by(() => {
    if (!playing) return null;
    return game.hint ?? lesson?.pair ?? (stalled ? findPairs(game.board, 1)[0] : null) ?? null;
  });

  const counts = $derived(
    bagOf((prop) => (bag ? Math.max(0, bag[prop] - game.used[prop]) : propsLeft(game, prop))),
  );

  function play(command: Command) {
    const result = match.play(command);
    if (!result.ok) narrator.refuse(i18n.t.errors[result.refusal]);
  }

  function take([from, to]: Pair) {
    play({ kind: armed ? 'bomb' : 'link', from, to });
    armed = false;
  }

  function select(gem: Tile) {
    sound.play('select');
    narrator.spoken = t.selected(tileName(gem, rules));
  }

  function use(prop: Prop) {
    if (counts[prop] <= 0) return narrator.refuse(t.noProp(t.props[prop]));
    if (prop === 'compass' && hint) return narrator.refuse(t.hintStands);
    if (prop === 'hourglass' && rules.relaxed) return narrator.refuse(t.noClock);
    if (isDoubleTap(prop)) return;
    armed = prop === 'bomb' && !armed;
    if (prop !== 'bomb') play({ kind: prop });
    else if (armed) narrator.show(t.bombArmed);
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (armed = false)} />

<Screen unhurried={waiting}>
  {#snippet menu()}
    <Menu {match} pausable={rules.pausable} {phase} {onleave} {pauseMenu} {stake} />
  {/snippet}
  {#snippet status()}<Tally {title} game={told.value.game} at={now} />{/snippet}
  {#snippet time()}
    <TimeBar
      seconds={phase === 'timeout' ? 0 : seconds}
      rangeMs={rules.bank?.capMs ?? game.clock.rangeMs}
    />
    {@render clockNote?.(told.value.game)}
    {#if rules.shifts.some((rule) => rule !== 'still')}
      <ShiftArrow rule={displayedRule(shiftRuleOf(game), turned)} />
    {/if}
    {#if contest && race && !waiting}<contest.Position {race} />{/if}
  {/snippet}
  {#snippet caption()}{#if coach}<Coach
        hidden={narrator.notices.length > 0}
        text={t.coach[lesson?.name ?? 'free']}
      />{/if}{/snippet}
  {#snippet aside()}{#if contest && race}<contest.Rivals
        {race}
        {view}
        {away}
        {turned}
      />{/if}{/snippet}
  {#snippet bar()}
    {#if contest && race && game.battle}
      <contest.Arsenal {race} battle={game.battle} {narrator} {playing} />
      {#if playing}<contest.Incoming
          {race}
          battle={game.battle}
          betweenTaps={selected !== null}
        />{/if}
    {/if}
    <PropBar
      {rules}
      {counts}
      {armed}
      disabled={!playing}
      onuse={use}
      mayUndo={game.before !== undefined}
      onundo={() => play({ kind: 'undo' })}
    />
    {@render hud?.(view)}
    {@render gauge?.(game, now)}
  {/snippet}

  <!-- Hidden rather than removed, so that the focus and the selection outlast a pause. -->
  <div style:display="contents" style:visibility={paused ? 'hidden' : null}>
    <Board
      {game}
      change={run.change}
      {place}
      looks={session.lastPlayer?.looks}
      hints={hint ? [hint] : []}
      pointing={hint === lesson?.pair}
      bombing={armed && playing}
      blank={waiting}
      tall
      bind:turned
      bind:selected
      onpair={playing || paused ? take : undefined}
      onselect={select}
      oncovered={(why) => narrator.refuse(why === 'locked' ? t.locked : i18n.t.errors[why])}
      onmiss={({ blockers }) => narrator.refuse(blockers.length ? t.blocked : t.thirdTurn)}
    >
      {#snippet over(display, grid)}
        {#if contest && game.battle}<contest.Weather {game} {now} {display} {grid} />{/if}
      {/snippet}
    </Board>
  </div>
  {#if phase === 'waiting'}
    {#if contest && race?.isFirstBattle}
      <contest.FirstBattle elapsed={match.elapsed} />
    {:else}
      <Countdown {view} elapsed={match.elapsed} />
    {/if}
  {:else if unheard}
    <Banner text={t.unheard} note={t.deadlineStands} />
  {:else if contest && race?.isDone}
    <contest.Cheer {race} />
  {:else if phase !== 'playing' && phase !== 'paused'}
    <Banner text={t.endings[phase]} note={view.settled ? null : waitingFor} />
  {/if}
  <Commentary {narrator} {match} {run} {turned} {hint} seconds={playing ? seconds : null} />
</Screen>
