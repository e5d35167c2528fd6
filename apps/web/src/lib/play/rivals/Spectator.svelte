<!-- @component Every racer's whole board, side by side, for a spectator or a player who has finished. -->
<script lang="ts">
  import type { MatchView } from '@raiders/protocol';
  import Board from '$lib/board/Board.svelte';
  import Miniature from '$lib/board/Miniature.svelte';
  import { looksOf, racerName } from '$lib/common/players/names.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import TimeBar from '../hud/TimeBar.svelte';
  import type { LiveMatch } from '../live.svelte.ts';
  import type { PlayProps } from '../props.ts';
  import Screen from '../Screen.svelte';
  import QuestEffects from '../quest/QuestEffects.svelte';
  import AttackEffects from './battle/AttackEffects.svelte';
  import Volleys from './battle/Volleys.svelte';
  import { bestColumns } from './columns.ts';
  import RacerBar from './RacerBar.svelte';
  import { finishOf } from './rivals.ts';

  interface Props extends Omit<PlayProps, 'matchId'> {
    match: LiveMatch;
    view: MatchView;
  }
  let { match, view, title, place, away, onleave, hud }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const seats = $derived(
    view.seats
      .map((one, seat) => ({ ...one, seat, run: match.state.runs[seat] }))
      .filter(({ seat }) => seat !== view.seat),
  );

  const finish = $derived(view.seat === null ? null : finishOf(view, match.seats));
  const endsAt = $derived(Math.min(view.rules.timeLimitMs, match.closesAt));
  const seconds = $derived(
    view.settled ? 0 : Math.max(0, Math.ceil((endsAt - match.elapsed) / 1000)),
  );
</script>

<Screen>
  {#snippet menu()}
    <Button variant="secondary" size="small" icon="leave" label={t.play.leave} onclick={onleave} />
  {/snippet}
  {#snippet status()}<p><Icon name="eye" /> {t.rivals.watching} · {finish ?? title}</p>{/snippet}
  {#snippet time()}<TimeBar {seconds} rangeMs={view.rules.timeLimitMs} />{/snippet}
  {#snippet caption()}
    {#if !view.board && !view.settled}<p class="speech">{t.rivals.gemsHidden}</p>{/if}
    {#if view.rules.attacks}<Volleys {view} seats={match.seats} />{/if}
  {/snippet}
  {#snippet bar()}{@render hud?.(view)}{/snippet}

  <ul
    aria-label={t.rivals.racers}
    style:--columns={bestColumns(seats.length, view, width, height)}
    bind:clientWidth={width}
    bind:clientHeight={height}
  >
    {#each seats as { racer, runId, progress, run, seat } (runId)}
      <li data-seat={seat} data-face={looksOf(racer)?.face}>
        <div class="who">
          <RacerBar {view} {seat} progress={match.seats[seat] ?? progress} {away} />
        </div>
        {#if run}
          <Board
            game={run.game}
            change={run.change}
            {place}
            looks={looksOf(racer)}
            label={racerName(racer)}
          >
            {#snippet over(display, grid)}<QuestEffects
                game={run.game}
                {display}
              />{#if run.game.battle}<AttackEffects
                  game={run.game}
                  now={match.elapsed}
                  {display}
                  {grid}
                />{/if}{/snippet}
          </Board>
        {:else}
          <Miniature
            shape={(match.state.progress[seat] ?? progress).shape}
            rows={view.rows}
            cols={view.cols}
          />
        {/if}
      </li>
    {/each}
  </ul>
</Screen>

<style>
  p {
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
    text-shadow: var(--halo);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: minmax(0, 1fr);
    gap: 6px;
    width: 100%;
    height: 100%;
    padding: 4px;
  }
  li {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 4px;
    padding: 0.3em;
    border-radius: var(--radius);
    background: #0f0a28cc;
  }
  .who {
    padding-inline: 0.3em;
  }
</style>
