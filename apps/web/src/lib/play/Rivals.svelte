<!-- @component Everyone's progress in a race: bars, with rivals' miniatures where there is room. -->
<script lang="ts">
  import Miniature from '$lib/board/Miniature.svelte';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { trailing } from '$lib/ui/frames.svelte.ts';
  import type { MatchView } from '@raiders/protocol';
  import { MediaQuery } from 'svelte/reactivity';
  import type { LiveMatch } from './live.svelte.ts';
  import RacerBar from './RacerBar.svelte';

  interface Props {
    match: LiveMatch;
    view: MatchView;
    away?: readonly string[];
    turned: boolean;
  }
  let { match, view, away, turned }: Props = $props();

  const seats = trailing(() => match.seats);
  const roomy = new MediaQuery('(orientation: landscape) and (min-height: 541px)');
</script>

<ul aria-label={i18n.t.play.racers} style:--rivals={view.seats.length - 1}>
  {#each view.seats as { racer, runId, progress }, seat (runId)}
    <li>
      <RacerBar
        {racer}
        progress={seats.value[seat] ?? progress}
        pairs={view.pairs}
        mine={seat === view.seat}
        {away}
      />
      {#if roomy.current && seat !== view.seat}
        <div>
          <Miniature
            shape={(match.state.progress[seat] ?? progress).shape}
            rows={view.rows}
            cols={view.cols}
            {turned}
          />
        </div>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 3px;
  }
  li {
    padding: 1px 5px 3px;
    border-radius: 7px;
    background: #0f0a28e6;
  }
  @media (orientation: landscape) {
    ul {
      grid-auto-flow: row;
    }
  }
  @media (orientation: landscape) and (max-height: 540px) {
    ul {
      gap: 2px;
    }
    ul:has(li:nth-child(5)) {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
  @media (orientation: landscape) and (min-height: 541px) {
    li {
      padding: 0.3em 0.5em 0.4em;
      border: 1px solid var(--gold-deep);
      border-radius: 0.7em;
    }
    div {
      display: flex;
      height: min(8.5em, (100vh - 13.5em) / var(--rivals) - 3.3em);
      margin-top: 0.3em;
    }
  }
</style>
