<script lang="ts">
  import { page } from '$app/state';
  import { formatNumber } from '$lib/i18n/format.ts';
  import Button from '$lib/ui/Button.svelte';
  import { returningTo } from '$lib/ui/links.ts';
  import type { Leaderboard } from '@raiders/protocol';
  import { figureOf } from './figure.ts';
  import { words } from './words.ts';

  let { me, total, play }: { me: Leaderboard['me']; total: number; play: string } = $props();

  const t = $derived(words.t);
</script>

<div class="cluster on-night">
  {#if !me}
    <p>{t.absent}</p>
    <Button size="small" href={play}>{t.play}</Button>
  {:else if me.listed}
    <p>{t.myPlace(formatNumber(me.entry.rank), formatNumber(total))}</p>
  {:else}
    <p>
      {t.wouldBe(
        formatNumber(me.entry.rank),
        (me.entry.timeMs ?? me.entry.depth) === undefined
          ? t.points(formatNumber(me.entry.score))
          : figureOf(me.entry),
      )}
    </p>
    <Button size="small" href={returningTo('/sign-up', page.url)}>{t.claim}</Button>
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
