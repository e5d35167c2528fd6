<!-- @component The latest week's champion, or champions if they tied, with a picture to share. -->
<script lang="ts">
  import type { Player } from '@raiders/engine';
  import type { ClubView } from '@raiders/protocol';
  import { emblemArt } from '$lib/common/clubs/table.ts';
  import { drawPicture, GOLD, LIGHT, MIDDLE, PALE } from '$lib/common/pictures/draw.ts';
  import Picture from '$lib/common/pictures/Picture.svelte';
  import { addDays, formatDay } from '$lib/kit/dates.ts';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { SCENE } from './club.ts';

  let { club, nameOf }: { club: ClubView; nameOf: (player: Player | null) => string } = $props();

  const [latest] = $derived(club.champions);
</script>

{#if latest}
  {const { week } = $derived(latest)}
  {const names = $derived(
    club.champions
      .filter((title) => title.week === week)
      .map(({ player }) => nameOf(player))
      .join(' · '),
  )}
  {const points = $derived(t.club.points(formatNumber(latest.points)))}
  {const weekName = $derived(t.club.weekOf(formatDay(week)))}
  <div class="champion">
    <img src="/art/trophy.svg" alt="" width="60" height="60" />
    <p>
      <small class="muted">{week === addDays(club.week, -7) ? t.club.lastWeek : weekName}</small>
      <strong translate="no">{names}</strong>
      <small>{points}</small>
    </p>
    <Picture
      name="champion-{week}"
      text="{club.name}. {t.club.champion}: {names}, {points}"
      hint={t.club.pictureHint}
      size="small"
      draw={() =>
        drawPicture({ scene: SCENE, art: emblemArt(club), path: '/club' }, async (pen) => {
          pen.write(club.name, 345, 52, PALE);
          await pen.image('/art/trophy.svg', MIDDLE - 130, 375, 260, 260);
          pen.write(t.club.champion, 690, 44, GOLD);
          pen.write(names, 800, 104, LIGHT);
          pen.write(`${points} · ${weekName}`, 875, 38, PALE);
        })}
    />
  </div>
{/if}

<style>
  .champion {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
  }
  img {
    animation: pop-in 0.5s var(--spring);
  }
  p {
    display: grid;
    flex: 1 7rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  strong {
    color: var(--accent);
    font: 700 1.35rem/1.2 var(--display);
  }
</style>
