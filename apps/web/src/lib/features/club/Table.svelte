<!-- @component The week's table. -->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import type { ClubRow, ClubView } from '@raiders/protocol';
  import { splitTable } from '$lib/common/clubs/table.ts';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { isMe } from '$lib/common/players/me.ts';
  import Medal from '$lib/common/players/Medal.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { addDays, formatAs } from '$lib/kit/dates.ts';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';

  interface Props {
    club: ClubView;
    nameOf: (player: Player) => string;
    onpick: (row: ClubRow) => void;
  }

  let { club, nameOf, onpick }: Props = $props();

  const SHOWN_AT_FIRST = 8;

  const { placed, others } = $derived(splitTable(club.table));
  let showsAll = $state(false);
  const shown = $derived(
    new Set(
      [...placed, ...others].filter(
        ({ player }, index) => showsAll || index < SHOWN_AT_FIRST || isMe(player),
      ),
    ),
  );
  const othersShown = $derived(others.filter((row) => shown.has(row)));
  const end = $derived(
    formatAs(addDays(club.week, 7), {
      weekday: 'long',
      hour: 'numeric',
      minute: '2-digit',
    }),
  );
</script>

{#snippet line(row: ClubRow, hasPlace: boolean)}
  {const { player, place, points, days, climbed, titles, online } = $derived(row)}
  <li>
    <button class={['row', { mine: isMe(player) }]} onclick={() => onpick(row)}>
      {#if hasPlace && place}<Medal {place} />{/if}
      <span class={['face', { online }]}><Avatar {player} size={36} /></span>
      <span class="who">
        <strong translate="no">{nameOf(player)}</strong>
        <small>
          <span
            class="days"
            role="img"
            aria-label={t.club.daysPlayed(days.filter((day) => day !== null).length)}
          >
            {#each days as day, index (index)}<i class={{ played: day !== null }}></i>{/each}
          </span>
          {#if titles > 0}
            <span role="img" aria-label={t.club.titles(titles)}>
              <img src="/art/trophy.svg" alt="" width="16" height="16" />{titles}
            </span>
          {/if}
          {#if online}<span class="sr-only">{t.club.online}</span>{/if}
        </small>
      </span>
      {#if climbed > 0}
        <span class="climbed" role="img" aria-label={t.club.climbed(climbed)}>▲{climbed}</span>
      {/if}
      {#if points > 0}<b class={['points', { muted: !hasPlace }]}>{formatNumber(points)}</b>{/if}
    </button>
  </li>
{/snippet}

<Panel title={t.club.week} tight>
  <div class="stack" style:--gap="0.5rem">
    {#if placed.length > 0}
      <ol class="rows" aria-label={t.club.week}>
        {#each placed.filter((row) => shown.has(row)) as row (row.player.id)}
          {@render line(row, true)}
        {/each}
      </ol>
      {#if othersShown.length > 0}<h3 class="muted centered">{t.club.others}</h3>{/if}
    {/if}
    {#if othersShown.length > 0}
      <ul class="rows" aria-label={t.club.others}>
        {#each othersShown as row (row.player.id)}{@render line(row, false)}{/each}
      </ul>
    {/if}
    {#if shown.size < club.members}
      <Button variant="quiet" size="small" onclick={() => (showsAll = true)}>
        {t.club.showAll(club.members)}
      </Button>
    {/if}
    <small class="muted centered">
      {t.club.rules[club.fair ? 'fair' : 'plain']}
      {t.club.ends(end)}
    </small>
  </div>
</Panel>

<style>
  button {
    width: 100%;
    min-height: var(--touch);
    border: 2px solid transparent;
    line-height: 1.2;
    text-align: left;
  }
  .mine {
    border-color: var(--gold-deep);
    background: #f2c14e4d;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--line);
    }
  }
  h3 {
    font-size: 0.9375rem;
  }
  .face {
    position: relative;
    display: flex;
  }
  .online::after {
    content: '';
    position: absolute;
    right: -2px;
    bottom: -2px;
    width: 13px;
    height: 13px;
    border: 2px solid var(--parchment);
    border-radius: 50%;
    background: #1a9c62;
  }
  .who {
    display: grid;
    flex: 1;
    gap: 0.15rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .who small,
  .who small > span {
    display: flex;
    align-items: center;
    gap: 3px;
    font-weight: 700;
  }
  .days {
    margin-right: 0.3rem;
    forced-color-adjust: none;
  }
  i {
    width: 8px;
    height: 8px;
    border: 1px solid var(--gold-deep);
    border-radius: 50%;
  }
  .played {
    background: var(--gold-deep);
  }
  .climbed {
    color: var(--good);
    font-size: 0.875rem;
    font-weight: 700;
  }
  .points {
    font-size: 1.1rem;
    font-variant-numeric: tabular-nums;
  }
</style>
