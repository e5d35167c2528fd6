<!-- @component What a ranked race did to the player's rating. Reaching a tier is celebrated. -->
<script lang="ts" module>
  /** A result can be opened again, from its room or its replay, but is celebrated only once. */
  let celebrated: string | undefined;
</script>

<script lang="ts">
  import { GEM_FAMILIES, tierOf } from '@raiders/engine';
  import { ESTABLISHED_AFTER, type RatingChange } from '@raiders/protocol';
  import GemShower from '$lib/board/GemShower.svelte';
  import TierCard from '$lib/common/ratings/TierCard.svelte';
  import TierEmblem from '$lib/common/ratings/TierEmblem.svelte';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';

  let { rating }: { rating: RatingChange } = $props();

  /** Long enough to take in who won. */
  const CELEBRATES_AFTER_MS = 900;

  const { before, after, provisional, races = 0, newTier } = $derived(rating);
  const tier = $derived(tierOf(after));
  let isCelebrating = $state(false);

  $effect(() => {
    const change = `${races} ${after}`;
    if (!newTier || celebrated === change) return;
    const timer = setTimeout(() => {
      celebrated = change;
      isCelebrating = true;
      sound.play('treasure');
    }, CELEBRATES_AFTER_MS);
    return () => clearTimeout(timer);
  });

  const close = () => (isCelebrating = false);
</script>

<TierCard
  rating={after}
  change={after - before}
  note={provisional ? t.rating.provisional(ESTABLISHED_AFTER - races) : undefined}
/>
{#if !provisional && !session.account}
  <small><a href="/sign-up?next=/race">{t.race.getRating}</a></small>
{/if}
{#if isCelebrating}
  <div class="occasion">
    <Dialog
      title={races === ESTABLISHED_AFTER ? t.rating.placed : t.rating.newTier}
      tone="night"
      onclose={close}
      --width="22rem"
    >
      <div class="stack centered">
        <div class="emblem">
          <GemShower gems={GEM_FAMILIES[tier] ?? []} count={24} seconds={0.6} delay={0.3} />
          <TierEmblem rating={after} size={Math.min(150, innerHeight / 4)} />
        </div>
        <p class="name">{t.gems.families[tier]}</p>
        <p>{t.rating.reached(after)}</p>
        <Button size="large" onclick={close} autofocus>{t.rating.onward}</Button>
      </div>
    </Dialog>
  </div>
{/if}

<style>
  .occasion {
    display: contents;
  }
  /* The gems reach past the dialog's edge, which must not make it scroll. */
  .occasion :global(dialog) {
    overflow-x: hidden;
  }
  .emblem {
    position: relative;
    padding: min(0.8rem, 1vh);
    background: radial-gradient(closest-side, #f2c14e88, transparent);
    animation: pop-in 0.6s var(--spring);
  }
  .name {
    color: var(--accent);
    font: 700 1.7rem/1.1 var(--display);
  }
</style>
