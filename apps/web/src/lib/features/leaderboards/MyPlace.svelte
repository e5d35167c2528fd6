<script lang="ts">
  import type { Leaderboard } from '@raiders/protocol';
  import { page } from '$app/state';
  import { figureOf } from '$lib/common/leaderboards/leaders.ts';
  import { returningTo } from '$lib/common/players/links.ts';
  import Button from '$lib/kit/Button.svelte';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';

  let { me, total, play }: { me: Leaderboard['me']; total: number; play: string } = $props();
</script>

<div class="cluster on-night">
  {#if !me}
    <p>{t.leaderboards.absent}</p>
    <Button size="small" href={play}>{t.leaderboards.play}</Button>
  {:else if me.listed}
    <p>{t.leaderboards.myPlace(formatNumber(me.entry.rank), formatNumber(total))}</p>
  {:else}
    <p>
      {t.leaderboards.wouldBe(
        formatNumber(me.entry.rank),
        (me.entry.timeMs ?? me.entry.depth) === undefined
          ? t.leaderboards.points(formatNumber(me.entry.score))
          : figureOf(me.entry),
      )}
    </p>
    <Button size="small" href={returningTo('/sign-up', page.url)}>{t.leaderboards.claim}</Button>
  {/if}
</div>

<style>
  div {
    gap: 0.4rem 1rem;
    padding: 0.65rem 0.8rem 0.75rem;
    border: 2px solid var(--gold);
    border-radius: var(--radius);
    background: linear-gradient(var(--night-light), var(--night));
  }

  p {
    color: var(--gold-light);
    font-weight: 700;
    text-align: center;
    text-wrap: balance;
  }
</style>
