<!-- @component Watches a run for events to announce, and shows the narrator's notices. -->
<script lang="ts">
  import type { Run } from '@raiders/client';
  import { EMPTY, shiftRuleOf, type Pair } from '@raiders/engine';
  import { Refusal } from '@raiders/protocol';
  import { displayedRule, displayOf, displayedPointOf } from '$lib/board/display.ts';
  import { tileName } from '$lib/board/tiles.ts';
  import { racerName } from '$lib/common/players/names.ts';
  import { explain } from '$lib/kit/errors.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { toast } from '$lib/kit/overlays.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { watch } from '$lib/kit/timing.svelte.ts';
  import type { LiveMatch } from '../live.svelte.ts';
  import type { Narrator } from './narrator.svelte.ts';

  interface Props {
    narrator: Narrator;
    match: LiveMatch;
    run: Run;
    turned: boolean;
    hint: Pair | null;
    /** Whole seconds left, or null while no clock is running for this player. */
    seconds: number | null;
  }
  let { narrator, match, run, turned, hint, seconds }: Props = $props();

  watch(
    () => run.game,
    (game, before) => {
      const entry = run.log.at(-1);
      if (game.counted && !before.counted) toast(t.play.delayed, 'news');
      // In a task of its own, so that building the sound does not hold up the tap's frame.
      if (entry && game.head === before.head + 1)
        setTimeout(() => narrator.report(before, game, entry));
    },
  );
  watch(
    () => shiftRuleOf(run.game),
    (rule) =>
      run.game.pairsLeft > 0 &&
      narrator.show(t.play.shiftChanged(t.play.shifts[displayedRule(rule, turned)])),
  );
  watch(
    () => match.state.refusal,
    // Moves that were in flight when the race ended are not the player's mistake, so say nothing.
    (code) =>
      code && code !== 'late' && code !== 'run-over' && narrator.refuse(explain(new Refusal(code))),
  );
  watch(
    () => match.firstToClear,
    (seat) => {
      const racer = match.view?.seats[seat]?.racer;
      if (!racer || !seconds) return;
      sound.play('warning');
      narrator.show(t.play.grace(racerName(racer), seconds));
    },
  );
  watch(
    () => seconds,
    (left, before) => {
      if (!left || before === null || left > before) return;
      if (left <= 5) sound.play('tick');
      if (![30, 10].some((mark) => left <= mark && before > mark)) return;
      sound.play('warning');
      narrator.spoken = t.play.secondsLeft(left);
    },
  );

  const hintText = $derived.by(() => {
    if (!hint) return '';
    const { board, rules } = run.game;
    const describe = (cell: number) => {
      const { row, col } = displayedPointOf(displayOf(board, turned), cell);
      return t.board.cell(tileName(board.cells[cell] ?? EMPTY, rules), row + 1, col + 1);
    };
    return t.play.hint(describe(hint[0]), describe(hint[1]));
  });
</script>

<div class="notice" role="status">
  {#each narrator.notices as notice (notice)}<p class="speech">{notice.text}</p>{/each}
</div>
<p class="sr-only" aria-live="polite">{narrator.spoken}</p>
<p class="sr-only" aria-live="polite">{hintText}</p>

<style>
  .notice {
    position: absolute;
    z-index: 5;
    inset: var(--notice-inset);
    display: grid;
    gap: 2px;
    justify-items: center;
    pointer-events: none;
  }
  .notice p {
    max-width: 98%;
  }
</style>
