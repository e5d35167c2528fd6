<!-- @component Says what the rival is: whose recording and from when, or a bot of what rating. -->
<script lang="ts">
  import type { Rival } from '@raiders/protocol';
  import { racerName } from '$lib/common/players/names.ts';
  import TierEmblem from '$lib/common/ratings/TierEmblem.svelte';
  import { formatDate } from '$lib/kit/dates.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Icon from '$lib/kit/Icon.svelte';
  import { racerOf } from '$lib/play/rivals/rivals.ts';

  let { rival }: { rival: Rival } = $props();

  const { botRating, recordedAt = 0 } = $derived(rival);
</script>

<p>
  {#if botRating}
    <TierEmblem rating={botRating} size={26} />{t.race.ratedBot(botRating)}
  {:else}
    <Icon name="clock" />{t.race.recordingOf(racerName(racerOf(rival)), formatDate(recordedAt))}
  {/if}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: 2.2em;
    padding: 0.1em 0.8em 0.1em 0.5em;
    border: 2px solid var(--gold-deep);
    border-radius: 1.2em;
    background: var(--night-deep);
    color: var(--parchment);
    font-size: 0.875em;
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
</style>
