<script lang="ts">
  import Expedition from '$lib/features/expedition/Expedition.svelte';
  import { onDevice } from '$lib/features/expedition/source.ts';
</script>

<Expedition source={onDevice} />
