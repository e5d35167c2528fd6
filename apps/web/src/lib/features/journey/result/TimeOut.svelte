<script lang="ts">
  import type { Bag, Game } from '@raiders/engine';
  import Button from '$lib/kit/Button.svelte';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { relaxed } from '$lib/kit/settings.svelte.ts';
  import { describeProgress, progressOf } from '$lib/play/quest/goal.ts';
  import Earned from './Earned.svelte';

  interface Props {
    game: Game;
    topUp?: Bag;
    onagain: () => Promise<void>;
  }
  let { game, topUp, onagain }: Props = $props();

  const { left, full } = $derived(progressOf(game));
  const { goal } = $derived(game.rules);
  const guardian = $derived(
    goal?.kind === 'guardian' ? `${t.quest.guardians[goal.place][0]} · ` : '',
  );
  const close = $derived(left <= full / 3);

  function playRelaxed() {
    relaxed.value = true;
    return onagain();
  }
</script>

<Dialog title={close ? t.journey.soClose : t.play.endings.timeout} --width="22rem">
  <div class="stack centered" style:--gap="clamp(0.55rem, 2vh, 0.9rem)">
    <div class="road" style:--done={Math.max(0, 1 - left / full)}>
      <img src="/art/traveller.svg" alt="" />
    </div>
    <p>
      {#if close}<b>{guardian}{describeProgress(game)}</b><br />{/if}{t.journey.rest}
    </p>
    <Earned gifts={topUp} />
    <Button size="large" icon="restart" onclick={onagain}>{t.common.retry}</Button>
    <div class="others">
      <Button variant="secondary" onclick={playRelaxed}>{t.journey.playRelaxed}</Button>
      <Button variant="secondary" icon="map" label={t.campaign.map} href="/campaign" />
    </div>
  </div>
</Dialog>

<style>
  /* The traveller stands as far along the road as the goal was met. */
  .road {
    --size: clamp(3rem, 15vh, 6.5rem);
    --reach: calc((100% - var(--size)) * var(--done));
    padding-bottom: 6px;
    background:
      url('/art/star.svg') right bottom 10px / 2rem no-repeat,
      linear-gradient(90deg, var(--red) calc(var(--reach) + var(--size) / 2), var(--line) 0)
        bottom / 100% 8px no-repeat;
    border-radius: 4px;
  }
  img {
    display: block;
    width: var(--size);
    height: var(--size);
    margin-left: var(--reach);
  }
  p {
    text-wrap: balance;
  }
  .others {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.5rem;
  }
</style>
