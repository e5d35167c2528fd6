<!-- @component Today's board in a club: the way to play it, who has, and who was fastest. -->
<script lang="ts">
  import { type Player } from '@raiders/engine';
  import type { ClubView, DailyView } from '@raiders/protocol';
  import Demo from '$lib/board/demos/Demo.svelte';
  import RunNote from '$lib/common/games/RunNote.svelte';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { guest } from '$lib/common/players/guest.svelte.ts';
  import { isMe } from '$lib/common/players/me.ts';
  import Button from '$lib/kit/Button.svelte';
  import { formatNumber, formatTime } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';

  interface Props {
    club: ClubView;
    daily: DailyView;
    nameOf: (player: Player) => string;
    onplay: () => Promise<void>;
    variant?: 'secondary';
  }

  let { club, daily, nameOf, onplay, variant }: Props = $props();

  const MOST_NAMED = 6;

  const { table, today } = $derived(club);
  const result = $derived(daily.ranked?.result);
  const mine = $derived(table.find(({ player }) => isMe(player)));
  const earned = $derived(mine?.days[today] ?? null);
  const played = $derived(table.filter(({ days }) => days[today] !== null));
  const [fastest] = $derived(
    played
      .flatMap(({ player, todayMs }) => (todayMs === null ? [] : [{ player, todayMs }]))
      .sort((a, b) => a.todayMs - b.todayMs),
  );
</script>

<Panel title={t.club.today} tone="night" tight>
  <div class="stack centered" style:--gap="0.6rem">
    {#if result}
      <div>
        {#if earned === null}
          <p>{t.club.noPoints}</p>
          <RunNote {result} />
        {:else}
          <p class="big-figure">{formatNumber(earned)}</p>
        {/if}
        <p>
          {#if earned !== null}{t.club.earned} ·{/if}
          <a href="/daily">{t.club.toDaily}</a>
        </p>
      </div>
    {:else}
      {#if guest.isNewcomer}<Demo />{/if}
      <Button {variant} size="large" icon="play" onclick={onplay}>
        {daily.ranked ? t.play.backToGame : t.daily.start}
      </Button>
      <small class="muted">{t.daily.oneTry}</small>
    {/if}

    {#if club.members > 1}
      <div class="well stack" style:--gap="0.35rem">
        <b>
          {played.length > 0 ? t.news.clubPlayed(played.length, club.members) : t.club.nobodyPlayed}
        </b>
        {#if played.length > 0}
          <ul class="cluster" style:--gap="0.2rem 0.7rem">
            {#each played.slice(0, MOST_NAMED) as { player } (player.id)}
              <li translate="no"><Avatar {player} size={22} /> {nameOf(player)}</li>
            {/each}
            {#if played.length > MOST_NAMED}<li>+{played.length - MOST_NAMED}</li>{/if}
          </ul>
        {/if}
        {#if fastest}
          <p class="fastest">
            <img src="/art/sprint.svg" alt="" width="26" height="26" />
            {t.club.fastest(nameOf(fastest.player), formatTime(fastest.todayMs))}
          </p>
        {/if}
      </div>
    {/if}
  </div>
</Panel>

<style>
  li {
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  .fastest {
    color: var(--accent);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  img {
    vertical-align: middle;
  }
</style>
