<script lang="ts">
  import Expedition from '$lib/features/expedition/Expedition.svelte';
  import { onDevice } from '$lib/features/expedition/source.ts';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { session } from '$lib/session/session.svelte.ts';
</script>

<Expedition source={onDevice}>
  {#if !session.offline}<div class="cluster">
      <Button variant="secondary" href="/expedition">{t.offline.expedition.online}</Button>
    </div>{/if}
</Expedition>
