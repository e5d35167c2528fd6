<script lang="ts">
  import type { Emote } from '@raiders/protocol';
  import { t } from '$lib/kit/i18n.svelte.ts';

  let { emote, from }: { emote: Emote; from?: string } = $props();
</script>

<p>
  <img src="/art/emote-{emote}.svg" alt="" width="32" height="32" />
  <span>
    {#if from}<small class="ellipsis">{from}</small>{/if}
    {t.race.emotes[emote]}
  </span>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.2rem;
    width: max-content;
    padding: 0.1rem 0.5rem 0.1rem 0.15rem;
    border: 2px solid var(--gold-deep);
    border-radius: 1.2rem 1.2rem 1.2rem 0.2rem;
    background: #fffaf0;
    box-shadow: 0 3px 8px #0006;
    color: var(--ink);
    font: 700 0.8rem/1.15 var(--body);
    animation: pop-in 0.3s var(--spring);
  }
  small {
    display: block;
    max-width: 5.5rem;
    font-weight: 400;
  }
</style>
