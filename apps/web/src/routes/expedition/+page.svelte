<script lang="ts">
  import Expedition from '$lib/expedition/Expedition.svelte';
  import { server } from '$lib/expedition/source.ts';
</script>

<Expedition source={server} />
