<script lang="ts">
  import { explain } from '$lib/kit/errors.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Spinner from '$lib/kit/Spinner.svelte';
  import { session } from './session.svelte.ts';

  /** `inGame` is for the play screen's own banner, which covers no tile and no clock. */
  let { inGame = false }: { inGame?: boolean } = $props();
</script>

<div role="status" class={inGame ? 'in-game' : 'on-page'}>
  {#if session.status === 'reconnecting' && !session.device?.isLocal}
    <p>
      <Spinner />
      {session.turnedAway
        ? explain(session.turnedAway)
        : session.socketBlocked
          ? t.common.blocked
          : t.common.reconnecting}
    </p>
  {/if}
</div>

<style>
  p {
    position: fixed;
    z-index: 50;
    top: 0;
    left: 50%;
    translate: -50%;
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: calc(env(safe-area-inset-top) + 0.15rem) 1rem 0.2rem;
    border: 2px solid var(--gold);
    border-top: 0;
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--red-deep);
    color: #fff;
    font-size: 0.875rem;
    font-weight: 700;
    width: max-content;
    max-width: 96vw;
    pointer-events: none;
    /* The delay keeps a blip from showing at all. */
    animation: fade-in 0.2s 0.4s both;
  }

  .in-game,
  .in-game p {
    position: absolute;
    inset: 0 auto auto 0;
  }

  .in-game p {
    translate: none;
    padding: 0 0.5em;
    border: 2px solid var(--gold);
    border-radius: 0.9em;
    font-size: 0.75em;
  }

  :global(body:has(dialog[open])) .in-game,
  :global(body:has(.in-game):not(:has(dialog[open]))) .on-page {
    display: none;
  }
</style>
