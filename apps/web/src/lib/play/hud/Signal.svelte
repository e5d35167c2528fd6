<!-- @component The connection's quality, as three bars. -->
<script lang="ts">
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';

  const SLOW_MS = 300;

  const quality = $derived(
    session.status !== 'online' ? 'lost' : (session.roundTripMs ?? 0) > SLOW_MS ? 'slow' : 'good',
  );
  const label = $derived(t.play.signal[quality]);
</script>

<svg class={quality} viewBox="0 0 16 16" role="img" aria-label={label}>
  <title>{label}{quality === 'lost' ? '' : ` · ${session.roundTripMs ?? 0} ms`}</title>
  <path d="M3 14v-3" />
  <path d="M8 14V7" opacity={quality === 'lost' ? 0.3 : 1} />
  <path d="M13 14V2" opacity={quality === 'good' ? 1 : 0.3} />
</svg>

<style>
  svg {
    flex: none;
    width: 1em;
    stroke: var(--good);
    stroke-width: 3;
    stroke-linecap: round;
  }
  .slow {
    stroke: var(--gold);
  }
  .lost {
    stroke: #ff6b5e;
  }
</style>
