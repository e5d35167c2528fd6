<script lang="ts">
  import Club from '$lib/features/club/Club.svelte';

  let { params } = $props();
</script>

{#key params.code}<Club code={params.code} />{/key}
