<!-- @component Something that a level hands the player: its picture, its name and what it does. -->
<script lang="ts">
  let { art, name, text }: { art: string; name: string; text: string } = $props();
</script>

<p class="well"><img src={art} alt="" /><span><b>{name}</b>{text}</span></p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding-block: 0.25rem;
    font-size: 0.85rem;
    line-height: 1.2;
    text-align: left;
  }
  img {
    flex: none;
    width: clamp(calc(2 * var(--snug)), 5vh, calc(3 * var(--snug)));
    aspect-ratio: 1;
  }
  b {
    display: block;
    color: var(--accent);
  }
</style>
