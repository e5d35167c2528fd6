<!-- @component The time left, as a bar that turns amber and then red. -->
<script lang="ts">
  import { formatDuration } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';

  /** `seconds` is null where there is no clock. */
  let { seconds, rangeMs }: { seconds: number | null; rangeMs: number } = $props();

  const urgency = $derived(
    seconds === null || seconds > 30 ? '' : seconds > 10 ? 'low' : 'critical',
  );
</script>

<div class="track {urgency}">
  {#if seconds === null}
    <span class="relaxed">{t.play.relaxed}</span>
  {:else}
    <span role="timer" translate="no" aria-label={t.play.timeLeft}>
      {formatDuration(seconds * 1000)}
    </span>
    <div class="groove">
      <div class="fill" style:translate="{Math.min(0, (seconds * 100_000) / rangeMs - 100)}%"></div>
    </div>
  {/if}
</div>

<style>
  .track {
    --top: #9cf5c8;
    --bottom: #1fa56b;
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.4em;
    min-width: 0;
    height: 1.5em;
    padding: 0 0.25em 0 0.55em;
    border: 2px solid var(--gold-deep);
    border-radius: 1em;
    background: var(--night-deep);
    color: var(--parchment);
    font-weight: 800;
    font-variant-numeric: tabular-nums;
    line-height: 1;
    forced-color-adjust: none;
  }
  .relaxed {
    flex: 1;
    color: var(--good);
    font-size: 0.8em;
    text-align: center;
    white-space: nowrap;
  }
  .groove {
    flex: 1;
    height: 0.8em;
    overflow: hidden;
    border-radius: 1em;
    background: #ffffff1a;
  }
  .fill {
    height: 100%;
    border-radius: inherit;
    background: linear-gradient(var(--top), var(--bottom));
    transition: translate 0.3s;
    will-change: translate;
  }
  .low {
    --top: #ffe58f;
    --bottom: #ed8f1b;
    color: var(--gold);
  }
  .critical {
    --top: #ff9d8f;
    --bottom: #e0271f;
    border-color: #ff5a4d;
    box-shadow: 0 0 12px #ff3b2f;
    color: #ffb3aa;
  }
  .critical span {
    animation: throb 0.5s ease-in-out infinite alternate;
  }
  @keyframes throb {
    to {
      scale: 1.2;
    }
  }
</style>
