<!-- @component A ribbon across the board, for the end of a run. -->
<script lang="ts">
  let { text, note }: { text: string; note: string | null } = $props();
</script>

<div role="status">
  <b>{text}</b>
  {#if note}<p>{note}</p>{/if}
</div>

<style>
  div {
    position: absolute;
    z-index: 4;
    width: min(100%, 34em);
    padding: 0.7em 2.5em;
    border-block: 2px solid;
    border-image: linear-gradient(90deg, transparent, var(--gold) 25% 75%, transparent) 1;
    background: linear-gradient(90deg, transparent, #7c1620f2 15% 85%, transparent);
    text-align: center;
    animation: pop-in 0.3s 0.15s var(--spring) backwards;
  }
  b {
    color: var(--gold-light);
    font: 700 2.2em/1.2 var(--display);
    text-shadow: 0 2px 0 #47200a;
  }
</style>
