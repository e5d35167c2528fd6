<!-- @component The coach's few words. Its height is fixed, so that the board holds still. -->
<script lang="ts">
  /** It is `hidden` while a notice has its place. */
  let { text, hidden }: { text: string; hidden: boolean } = $props();
</script>

<div role="status" style:opacity={hidden ? 0 : null}>
  {#key text}<p class="speech">{text}</p>{/key}
</div>

<style>
  div {
    display: grid;
    place-items: center;
    min-height: 3.7em;
  }
</style>
