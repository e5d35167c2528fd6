<script lang="ts">
  let { count }: { count: number } = $props();
</script>

<!-- @component A count on the corner of a positioned parent, whose label should say what it counts. -->
<span aria-hidden="true">{count}</span>

<style>
  span {
    position: absolute;
    top: -4px;
    right: -4px;
    min-width: 22px;
    padding: 0 4px;
    border: 2px solid #fff;
    border-radius: 11px;
    background: var(--red);
    color: #fff;
    font: 700 12px/18px var(--body);
    text-align: center;
    text-shadow: none;
    animation: pop-in 0.3s var(--spring);
  }
</style>
