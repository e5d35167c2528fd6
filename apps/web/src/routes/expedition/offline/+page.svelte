<script lang="ts">
  import Expedition from '$lib/expedition/Expedition.svelte';
  import { onDevice } from '$lib/offline/expedition.ts';
</script>

<Expedition source={onDevice} />
