<!-- @component One drill: find a link, see its path, and go on, for a minute. -->
<script lang="ts">
  import {
    linkKindOf,
    parseBoard,
    rulesFor,
    startGame,
    type LinkKind,
    type Pair,
  } from '@raiders/engine';
  import { untrack } from 'svelte';
  import Board from '$lib/board/Board.svelte';
  import { keepAwake } from '$lib/kit/awake.svelte.ts';
  import Backdrop from '$lib/kit/Backdrop.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import Title from '$lib/kit/Title.svelte';
  import TimeBar from '$lib/play/hud/TimeBar.svelte';
  import Screen from '$lib/play/Screen.svelte';
  import { stopwatch } from '$lib/play/stopwatch.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { Drill, PATIENCE_MS, type DrillNotes } from './drill.ts';

  interface Props {
    notes: DrillNotes;
    onchange: (notes: DrillNotes) => void;
    onfinish: (tally: { found: number; missed: number }) => void;
  }
  let { notes, onchange, onfinish }: Props = $props();

  const DRILL_MS = 60_000;
  /** How long a path is shown. The clock waits. */
  const SHOWN_MS = { found: 650, missed: 2000 };
  const RULES = rulesFor({ shifts: ['still'], timeLimitMs: DRILL_MS });

  const drill = new Drill(
    untrack(() => notes),
    Math.random,
  );
  let position = $state.raw(drill.position);
  let answer = $state.raw<{ pair: Pair; kind: LinkKind; ms: number | null } | null>(null);
  let isOver = $state(false);
  let beganAt = 0;
  const tally = $state({ found: 0, missed: 0 });
  const clock = stopwatch(() => !answer && !isOver);

  const game = $derived(startGame(RULES, parseBoard(position.board)));

  keepAwake();

  $effect(() => {
    if (answer || isOver) return;
    if (clock.ms >= DRILL_MS) untrack(finish);
    else if (clock.ms - beganAt >= PATIENCE_MS) untrack(giveUp);
  });

  $effect(() => {
    if (!answer) return;
    const timer = setTimeout(goOn, SHOWN_MS[answer.ms === null ? 'missed' : 'found']);
    return () => clearTimeout(timer);
  });

  function take(pair: Pair) {
    const [kind, ms] = [linkKindOf(game.board, pair), clock.ms - beganAt];
    drill.found(kind, ms);
    sound.play('link', ++tally.found);
    show({ pair, kind, ms });
  }

  function giveUp() {
    if (answer) return;
    drill.missed();
    tally.missed++;
    sound.play('compass');
    show({ ...position, ms: null });
  }

  function show(shown: typeof answer) {
    answer = shown;
    onchange(notes);
  }

  function goOn() {
    drill.next();
    [position, answer, beganAt] = [drill.position, null, clock.ms];
  }

  function finish() {
    if (isOver) return;
    isOver = true;
    onfinish({ ...tally });
  }
</script>

<Title text={t.modes.slowLinks} />
<Backdrop scene="isfahan" dim={0.25} />
<main>
  <h1 class="sr-only">{t.modes.slowLinks}</h1>
  <Screen isLocal>
    {#snippet menu()}
      <Button variant="secondary" size="small" icon="leave" label={t.play.leave} onclick={finish} />
    {/snippet}
    {#snippet status()}
      <p class="speech" role="status">
        {#if !answer}{t.practice.find}
        {:else}
          {t.links.kinds[answer.kind]} ·
          {answer.ms === null ? t.practice.comesBack : t.links.seconds(answer.ms)}
        {/if}
      </p>
    {/snippet}
    {#snippet time()}
      <TimeBar seconds={Math.max(0, Math.ceil((DRILL_MS - clock.ms) / 1000))} rangeMs={DRILL_MS} />
    {/snippet}
    {#snippet bar()}
      <Button variant="secondary" size="small" icon="eye" onclick={giveUp}>
        {t.practice.showMe}
      </Button>
    {/snippet}
    <Board
      {game}
      place="isfahan"
      looks={session.lastPlayer?.looks}
      hints={answer ? [answer.pair] : []}
      tall
      onpair={(pair) => answer || take(pair)}
      onselect={() => sound.play('select')}
      onmiss={() => sound.play('miss')}
    />
  </Screen>
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    contain: paint;
  }
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
