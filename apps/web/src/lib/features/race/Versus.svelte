<!-- @component The player, facing a rival who is not known yet. -->
<script lang="ts">
  import { GEM_COUNT } from '@raiders/engine';
  import { gemImage } from '$lib/board/gems/art.ts';
  import Avatar from '$lib/common/players/Avatar.svelte';
  import { calm } from '$lib/kit/settings.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';

  /** While `seeking`, gems flick past in the rival's place. */
  let { seeking = false }: { seeking?: boolean } = $props();

  const FLICK_MS = 280;
  let flicks = $state(0);

  $effect(() => {
    if (!seeking || calm.on) return;
    const timer = setInterval(() => flicks++, FLICK_MS);
    return () => clearInterval(timer);
  });
</script>

<div class="versus" aria-hidden="true">
  <Avatar player={session.player ?? undefined} size={72} />
  <img src="/art/race.svg" alt="" width="72" height="72" />
  <span class="rival">
    {#if flicks > 0}<img src={gemImage(1 + ((flicks * 8) % GEM_COUNT))} alt="" />{:else}?{/if}
  </span>
</div>

<style>
  .versus {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8rem;
    padding: 0.3rem;
    background: radial-gradient(closest-side, #f2c14e55, transparent);
  }
  .rival {
    display: grid;
    place-items: center;
    width: 72px;
    height: 72px;
    border: 3px solid var(--gold);
    border-radius: 50%;
    background: radial-gradient(circle at 50% 30%, var(--red), var(--red-deep));
    color: var(--gold-light);
    font: 700 2.4rem/1 var(--display);
  }
  .rival img {
    width: 76%;
  }
</style>
