<!-- @component The player's own board and its HUD. -->
<script lang="ts">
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
  import Board from '$lib/board/Board.svelte';
  import { displayedRule } from '$lib/board/display.ts';
  import { tileName } from '$lib/board/tiles.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { doubleTaps } from '$lib/kit/input.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { trailing } from '$lib/kit/timing.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import Countdown from './Countdown.svelte';
  import EndBanner from './EndBanner.svelte';
  import Coach from './hud/Coach.svelte';
  import { nextLesson } from './hud/coach.ts';
  import Commentary from './hud/Commentary.svelte';
  import { Narrator } from './hud/narrator.svelte.ts';
  import PropBar from './hud/PropBar.svelte';
  import ShiftArrow from './hud/ShiftArrow.svelte';
  import Tally from './hud/Tally.svelte';
  import TimeBar from './hud/TimeBar.svelte';
  import { blankRun, type LiveMatch } from './live.svelte.ts';
  import PauseMenu from './PauseMenu.svelte';
  import type { PlayProps } from './props.ts';
  import type * as QuestParts from './quest/parts.ts';
  import Screen from './Screen.svelte';
  import type * as RivalParts from './rivals/parts.ts';

  interface Props extends Omit<PlayProps, 'matchId'> {
    match: LiveMatch;
    view: MatchView;
    /** Null during the countdown. */
    run: Run | null;
    /** Null for a game without rivals. */
    rivals: typeof RivalParts | null;
    /** Set for a game with a quest. */
    quest?: typeof QuestParts;
  }
  let {
    match,
    view,
    run: dealtRun,
    rivals,
    quest,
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

  const narrator = new Narrator();
  const isDoubleTap = doubleTaps();
  let turned = $state(false);
  let armed = $state(false);
  let selected = $state<number | null>(null);
  const race = untrack(() => rivals && new rivals.Race(match));

  const run = $derived(dealtRun ?? blankRun(view));
  const waiting = $derived(dealtRun === null);
  const game = $derived(run.game);
  /** The HUD is updated a frame later, to keep the frame of a tap short. */
  const hudRun = trailing(() => run);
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
  /** After an outage, a rival's earlier clear may still reach the server. */
  const mayBeOvertaken = $derived(!view.settled && match.elapsed < (view.catchingUpUntil ?? 0));
  /**
   * Wait for confirmation before showing a win, unless the server accepts this game's moves late.
   */
  const unconfirmed = $derived(
    phase === 'cleared' && !playsOffline && (run.confirmed !== game || mayBeOvertaken),
  );
  const waitingNote = $derived(
    session.status !== 'online' ? t.play.saving : view.seats.length > 2 ? t.play.waiting : null,
  );

  const lesson = $derived(coach && !waiting ? nextLesson(game, run.log) : null);
  const isStuck = $derived(rules.relaxed && now - game.at > FREE_HINT_MS);
  const hint = $derived.by(() => {
    if (!playing) return null;
    return game.hint ?? lesson?.pair ?? (isStuck ? findPairs(game.board, 1)[0] : null) ?? null;
  });

  const counts = $derived(
    bagOf((prop) => (bag ? Math.max(0, bag[prop] - game.used[prop]) : propsLeft(game, prop))),
  );

  function play(command: Command) {
    const result = match.play(command);
    if (!result.ok) narrator.refuse(t.errors[result.refusal]);
  }

  function take([from, to]: Pair) {
    play({ kind: armed ? 'bomb' : 'link', from, to });
    armed = false;
  }

  function select(gem: Tile) {
    sound.play('select');
    narrator.spoken = t.play.selected(tileName(gem, rules));
  }

  function use(prop: Prop) {
    if (counts[prop] <= 0) return narrator.refuse(t.play.noProp(t.play.props[prop]));
    if (prop === 'compass' && hint) return narrator.refuse(t.play.hintStands);
    if (prop === 'hourglass' && rules.relaxed) return narrator.refuse(t.play.noClock);
    if (isDoubleTap(prop)) return;
    armed = prop === 'bomb' && !armed;
    if (prop !== 'bomb') play({ kind: prop });
    else if (armed) narrator.show(t.play.bombArmed);
  }
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && (armed = false)} />

<Screen gradually={waiting} hasGoal={quest !== undefined}>
  {#snippet menu()}
    <PauseMenu {match} pausable={rules.pausable} {phase} {onleave} {pauseMenu} {stake} />
  {/snippet}
  {#snippet status()}<Tally {title} game={hudRun.value.game} at={now} />{/snippet}
  {#snippet time()}
    <TimeBar
      seconds={phase === 'timeout' ? 0 : seconds}
      rangeMs={rules.bank?.capMs ?? game.clock.rangeMs}
    />
    {@render clockNote?.(hudRun.value.game, now)}
    {#if rules.shifts.some((rule) => rule !== 'still')}
      <ShiftArrow rule={displayedRule(shiftRuleOf(game), turned)} />
    {/if}
    {#if rivals && race && !waiting}<rivals.Position {race} />{/if}
  {/snippet}
  {#snippet caption()}{#if coach}<Coach
        hidden={narrator.notices.length > 0}
        text={t.play.coach[lesson?.name ?? 'free']}
      />{/if}{/snippet}
  {#snippet aside()}
    {#if quest}<quest.GoalBar game={hudRun.value.game} {place} compact={race !== null} />{/if}
    {#if rivals && race}<rivals.Rivals {race} {away} {turned} />{/if}
  {/snippet}
  {#snippet bar()}
    {#if quest}
      <quest.RelicButton
        game={hudRun.value.game}
        disabled={!playing}
        onuse={() => play({ kind: 'relic' })}
        onexplain={(text) => narrator.show(text)}
      />
    {/if}
    {#if rivals && race && game.battle}
      <rivals.Arsenal {race} battle={game.battle} {narrator} {playing} />
      {#if playing}<rivals.Incoming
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
      notes={quest?.notesOf(hudRun.value.game)}
      pointing={hint === lesson?.pair}
      bombing={armed && playing}
      blank={waiting}
      tall
      bind:turned
      bind:selected
      onpair={playing || paused ? take : undefined}
      onselect={select}
      oncovered={(why) =>
        narrator.refuse(why === 'locked' || why === 'guarded' ? t.play[why] : t.errors[why])}
      onmiss={({ blockers }) =>
        narrator.refuse(blockers.length ? t.play.blocked : t.play.thirdTurn)}
    >
      {#snippet over(display, grid)}
        {#if quest && !waiting}<quest.QuestEffects {game} {display} />{/if}
        {#if rivals && game.battle}<rivals.AttackEffects {game} {now} {display} {grid} />{/if}
      {/snippet}
    </Board>
  </div>
  {#if phase === 'waiting'}
    {#if rivals && race?.isFirstBattle}
      <rivals.FirstBattle elapsed={match.elapsed} />
    {:else}
      <Countdown {view} elapsed={match.elapsed} />
    {/if}
  {:else if unconfirmed}
    <EndBanner text={t.play.unconfirmed} note={t.play.deadlineStands} />
  {:else if rivals && race?.isDone}
    <rivals.Cheer {race} />
  {:else if phase !== 'playing' && phase !== 'paused'}
    <EndBanner
      text={(phase === 'cleared' && quest?.describeWin(game)) || t.play.endings[phase]}
      note={view.settled ? null : waitingNote}
    />
  {/if}
  {#if quest}<quest.QuestNews game={hudRun.value.game} />{/if}
  <Commentary {narrator} {match} {run} {turned} {hint} seconds={playing ? seconds : null} />
</Screen>
