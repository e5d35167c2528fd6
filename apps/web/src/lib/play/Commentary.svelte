<!-- @component Watches a run for what is worth telling, and shows the narrator's words. -->
<script lang="ts">
  import { displayedRule, displayOf, placeOf } from '$lib/board/display.ts';
  import { tileName } from '$lib/board/names.ts';
  import { explain, i18n } from '$lib/i18n/index.svelte.ts';
  import { sound } from '$lib/sound/sound.svelte.ts';
  import { racerName } from '$lib/ui/racer.ts';
  import { toast } from '$lib/ui/toast.svelte.ts';
  import type { Run } from '@raiders/client';
  import { EMPTY, shiftRuleOf, type Pair } from '@raiders/engine';
  import { Refusal } from '@raiders/protocol';
  import { untrack } from 'svelte';
  import type { LiveMatch } from './live.svelte.ts';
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

  const t = $derived(i18n.t.play);

  /** Reacts to changes of one value alone, and not to its first. */
  function watch<Value>(read: () => Value, react: (value: Value, before: Value) => void) {
    let before = untrack(read);
    $effect(() => {
      const value = read();
      if (value !== before) untrack(() => react(value, before));
      before = value;
    });
  }

  watch(
    () => run.game,
    (game, before) => {
      const entry = run.log.at(-1);
      if (game.links >= before.links && game.comboPoints < before.comboPoints)
        toast(t.taken.delayed, 'news');
      // In a task of its own, so that building the sound does not hold up the tap's frame.
      if (entry && game.head === before.head + 1)
        setTimeout(() => narrator.report(before, game, entry));
    },
  );
  watch(
    () => shiftRuleOf(run.game),
    (rule) => narrator.show(t.shiftChanged(t.shifts[displayedRule(rule, turned)])),
  );
  watch(
    () => match.state.refusal,
    // Moves that were on their way when the race ended are nobody's mistake.
    (code) =>
      code && code !== 'late' && code !== 'run-over' && narrator.refuse(explain(new Refusal(code))),
  );
  watch(
    () => match.firstToClear,
    (seat) => {
      const racer = match.view?.seats[seat]?.racer;
      if (!racer || !seconds) return;
      sound.play('warning');
      narrator.show(t.grace(racerName(racer), seconds));
    },
  );
  watch(
    () => seconds,
    (left, before) => {
      if (!left || before === null || left > before) return;
      if (left <= 5) sound.play('tick');
      if (![30, 10].some((mark) => left <= mark && before > mark)) return;
      sound.play('warning');
      narrator.spoken = t.secondsLeft(left);
    },
  );

  const hintText = $derived.by(() => {
    if (!hint) return '';
    const { board, rules } = run.game;
    const describe = (cell: number) => {
      const { row, col } = placeOf(displayOf(board, turned), cell);
      return i18n.t.board.cell(tileName(board.cells[cell] ?? EMPTY, rules), row + 1, col + 1);
    };
    return t.hint(describe(hint[0]), describe(hint[1]));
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
