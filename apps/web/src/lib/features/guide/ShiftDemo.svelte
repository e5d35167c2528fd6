<!-- @component A little board to play on under each shift rule, with no server behind it. -->
<script lang="ts">
  import {
    parseBoard,
    rulesFor,
    SHIFT_RULES,
    startGame,
    step,
    type Change,
    type Game,
    type Pair,
    type ShiftRule,
  } from '@raiders/engine';
  import Board from '$lib/board/Board.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import ShiftArrow from '$lib/play/hud/ShiftArrow.svelte';

  const BOARD = parseBoard(`
    2 5 3 6 4 2
    6 1 1 4 5 3
    4 3 2 2 6 5
    5 6 1 1 3 4`);

  let rule = $state<ShiftRule>('down');

  const fresh = (): { game: Game; change?: Change } => ({
    game: startGame(rulesFor({ shifts: [rule], timeLimitMs: 0 }, { relaxed: true }), BOARD),
  });
  let demo = $derived(fresh());

  function link([from, to]: Pair) {
    const at = Math.floor(performance.now());
    const next = step(demo.game, { command: { kind: 'link', from, to }, at }, { report: true });
    if (!next.ok) return;
    sound.play('link', next.game.combo);
    demo = next.game.pairsLeft > 0 ? { game: next.game, change: next.change } : fresh();
  }
</script>

<fieldset class="cluster" style:--gap="0.1rem" aria-label={t.guide.shifts.rule}>
  {#each SHIFT_RULES.filter((one) => one !== 'still') as one (one)}
    <button aria-pressed={one === rule} onclick={() => (rule = one)}>
      <ShiftArrow rule={one} />
    </button>
  {/each}
</fieldset>
<p class="centered" role="status"><b>{t.play.shifts[rule]}</b></p>
<div><Board {...demo} place="samarkand" onpair={link} /></div>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(4, auto);
  }
  button {
    display: grid;
    place-items: center;
    width: 52px;
    height: 52px;
    padding: 0;
    border: 3px solid transparent;
    border-radius: 50%;
    background: none;
    font-size: 1.45rem;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
  }
  div {
    justify-self: center;
    width: min(100%, 24rem);
    aspect-ratio: 1.42;
  }
  @media (min-width: 560px) {
    fieldset {
      grid-template-columns: repeat(8, auto);
    }
  }
</style>
