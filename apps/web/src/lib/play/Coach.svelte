<!-- @component The coach's few words. Its height is fixed, so that the board holds still. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

<div role="status">
  {#key text}<p>{text}</p>{/key}
</div>

<style>
  div {
    display: grid;
    place-items: center;
    min-height: 3.7em;
  }
  p {
    padding: 0.35em 0.9em;
    border: 2px solid var(--gold-deep);
    border-radius: var(--radius);
    background: var(--parchment);
    box-shadow: 0 3px 10px #0008;
    color: var(--ink);
    font-weight: 700;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
    animation: pop-in 0.3s var(--spring);
  }
</style>
