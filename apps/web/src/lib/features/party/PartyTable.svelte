<!-- @component
  The leaders, first in their order before the round and then animated into their new places.
-->
<script lang="ts">
  import type { PartyStanding, PartyView } from '@raiders/protocol';
  import { flip } from 'svelte/animate';
  import { formatNumber } from '$lib/kit/format.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { calm } from '$lib/kit/settings.svelte.ts';
  import Face from './Face.svelte';
  import { nicknameOf } from './party.svelte.ts';

  let { view }: { view: PartyView } = $props();

  const SUSPENSE_MS = 1200;

  let revealed = $state(calm.on);
  const placeBefore = ({ place, climbed = 0 }: PartyStanding) => place + climbed;
  const rows = $derived(
    revealed ? view.leaders : [...view.leaders].sort((a, b) => placeBefore(a) - placeBefore(b)),
  );

  $effect(() => {
    const timer = setTimeout(() => (revealed = true), SUSPENSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="table">
  <ol aria-label={t.party.table}>
    {#each rows as row (row.id)}
      <li animate:flip={{ duration: 700 }} aria-current={row.id === view.me?.id || undefined}>
        <b class="place">{revealed ? row.place : ''}</b>
        <Face member={row} />
        <span class="ellipsis">{nicknameOf(row)}</span>
        <small>+{formatNumber(row.gained ?? 0)}</small>
        <b>{formatNumber(row.score - (revealed ? 0 : (row.gained ?? 0)))}</b>
      </li>
    {/each}
  </ol>
  {#if view.climber}
    <p style:visibility={revealed ? null : 'hidden'}>
      <img src="/art/flame.svg" alt="" />{t.party.climber(
        nicknameOf(view.climber),
        view.climber.climbed ?? 0,
      )}
    </p>
  {/if}
</div>

<style>
  .table,
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25em;
  }
  li,
  p {
    display: flex;
    align-items: center;
    gap: 0.45em;
    padding: 0.15em 0.7em;
    border-radius: 0.6em;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  li {
    border: 0.07em solid var(--gold-deep);
    background: var(--parchment);
    color: var(--ink);
  }
  li:first-child,
  li[aria-current] {
    background: linear-gradient(90deg, var(--gold-light), var(--gold));
  }
  .place {
    width: 1.1em;
    color: var(--red-deep);
    font-family: var(--display);
    text-align: center;
  }
  span {
    flex: 1;
    text-align: start;
  }
  small {
    color: #0f4d30;
    font-size: 0.7em;
  }
  p {
    justify-content: center;
    margin-top: 0.2em;
    background: var(--red-deep);
    color: #fff;
    font-size: 0.85em;
  }
  img {
    width: 1.4em;
  }
</style>
