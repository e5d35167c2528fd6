<script lang="ts">
  import Handover from '$lib/features/account/Handover.svelte';
</script>

<Handover />
