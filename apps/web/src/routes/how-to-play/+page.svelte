<script lang="ts">
  import Guide from '$lib/guide/Guide.svelte';
</script>

<Guide />
