<!-- @component How many of a prize are won, out of those on offer. -->
<script lang="ts">
  interface Props {
    art: 'star' | 'crown';
    count: number;
    most: number;
    label: (count: number, most: number) => string;
  }
  let { art, count, most, label }: Props = $props();
</script>

<b role="img" aria-label={label(count, most)}><img src="/art/{art}.svg" alt="" />{count}/{most}</b>

<style>
  b {
    display: inline-flex;
    align-items: center;
    gap: 0.2em;
    line-height: 1.2;
  }
  img {
    width: 1.2em;
    height: 1.2em;
  }
</style>
