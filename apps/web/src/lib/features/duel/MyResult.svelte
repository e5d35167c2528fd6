<!-- @component How the player's try stands, and what to do next: send it on, or ask for a rematch. -->
<script lang="ts">
  import {
    dare,
    handleOf,
    profilePath,
    type DuelResult,
    type DuelView,
    type RunResult,
  } from '@raiders/protocol';
  import DuelButton from '$lib/common/friends/DuelButton.svelte';
  import Score from '$lib/common/friends/Score.svelte';
  import RunNote from '$lib/common/games/RunNote.svelte';
  import NicknameButton from '$lib/common/players/NicknameButton.svelte';
  import { LiveInvite } from '$lib/common/rooms/invite.svelte.ts';
  import Button from '$lib/kit/Button.svelte';
  import { formatDate } from '$lib/kit/dates.ts';
  import { i18n, t } from '$lib/kit/i18n.svelte.ts';
  import { shareText } from '$lib/kit/share.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { figureOfTry, nameOf, rivalOf } from './duel.ts';

  interface Props {
    duel: DuelView;
    mine: DuelResult;
    /** Set once somebody else has a place. */
    other?: DuelResult;
    played: RunResult | null;
  }

  let { duel, mine, other, played }: Props = $props();
  const { isLink, state: phase } = $derived(duel);
  const rival = $derived(isLink ? null : rivalOf(duel));
  const placed = $derived(duel.results.filter(({ place }) => place));

  const hasLost = $derived(!isLink && other?.place === 1 && mine.place !== 1);

  const headline = $derived.by(() => {
    if (!other || !mine.place)
      return t.play.endings[mine.outcome === 'unfinished' ? 'timeout' : mine.outcome];
    if (isLink) return t.duel.placeOf(mine.place, placed.length);
    if (mine.place === other.place) return t.rivals.deadHeat;
    return mine.place === 1 ? t.rivals.youWin : t.rivals.wins(nameOf(other.player));
  });

  const status = $derived.by(() => {
    const name = nameOf(rival);
    if (isLink)
      return phase === 'open'
        ? t.duel.openUntil(formatDate(duel.closesAt))
        : t.duel.errors['duel-closed'];
    if (duel.playing.length > 0) return t.duel.isPlaying(name);
    if (duel.results.length > 1) return null;
    if (phase === 'open') return t.duel.waitingFor(name, formatDate(duel.closesAt));
    return phase === 'declined' ? t.duel.declined(name) : t.duel.lapsed(name);
  });

  const invite = new LiveInvite(() => `/duel/${duel.id}`);
  const mayInvite = $derived(
    phase === 'open' && (isLink || duel.results.length + duel.playing.length < 2),
  );
  const line = $derived(
    dare(
      session.player?.name ?? '',
      mine.outcome === 'cleared' && mine.place ? mine.timeMs : undefined,
    )[i18n.language],
  );

  // The page is polled, and the record changes only with a result.
  const rivalName = $derived(rival && (other || !mayInvite) ? handleOf(rival) : undefined);
  const rivalry = $derived(
    rivalName
      ? api('GET /api/rivalries/:name', { params: { name: rivalName } }).catch(() => null)
      : null,
  );
</script>

<div class="stack centered">
  <div>
    {#if other && mine.place === 1}<img src="/art/trophy.svg" alt="" width="64" height="64" />{/if}
    <h2>{headline}</h2>
    {#if hasLost && mine.outcome === 'cleared'}<small class="muted">{t.duel.myTime}</small>{/if}
    <p class="big-figure">{figureOfTry(mine)}</p>
    {#if played}<RunNote result={played} />{:else if mine.unranked}<p class="muted">
        {t.standing.unranked[mine.unranked]}
      </p>{/if}
  </div>
  {#if status}<p role="status">{status}</p>{/if}

  {#if mayInvite}
    <p class="well line">
      {line}<br /><span class="muted ellipsis" translate="no">{invite.current.link}</span>
    </p>
    <Button size="large" icon="share" onclick={() => shareText(line, invite.current.link)}>
      {isLink ? t.duel.sendLink : t.duel.tellThem}
    </Button>
    {#if isLink}
      <div class="cluster more">
        {#if !session.player?.nickname}<NicknameButton />{/if}
        {#if other}<DuelButton variant="secondary" size="small">{t.duel.again}</DuelButton>{/if}
      </div>
    {/if}
  {/if}

  {#await rivalry then record}
    {#if !mayInvite}
      {const friend = $derived(record?.mayDuel ? record.rival : undefined)}
      <DuelButton {friend} size="large">
        {friend && other ? t.duel.returnMatch : t.duel.again}
      </DuelButton>
    {/if}
    {#if record && other}
      <a class="well record" href={profilePath(handleOf(record.rival), 'rivalry')}>
        <Score rival={record.rival} {...record.headToHead} />
        {t.friends.rivalry}
      </a>
    {/if}
  {/await}
</div>

<style>
  h2 {
    font-size: 1.6rem;
    overflow-wrap: anywhere;
  }
  img {
    animation: pop-in 0.5s var(--spring);
  }
  .line {
    overflow-wrap: anywhere;
    user-select: all;
  }
  .line span {
    display: block;
    font-size: 0.8125rem;
  }

  .more:not(:has(*)) {
    display: none;
  }
  .record {
    font-weight: 700;
    text-decoration: none;
  }
</style>
