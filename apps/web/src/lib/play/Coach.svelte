<!-- @component The coach's few words. Its height is fixed, so that the board holds still. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

<div role="status">
  {#key text}<p class="speech">{text}</p>{/key}
</div>

<style>
  div {
    display: grid;
    place-items: center;
    min-height: 3.7em;
  }
</style>
