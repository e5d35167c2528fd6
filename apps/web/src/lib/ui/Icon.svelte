<script lang="ts">
  import { ICONS, type IconName } from './icons.ts';

  /** Without a `label` the icon is decoration. It takes the size and colour of its text. */
  let { name, label }: { name: IconName; label?: string } = $props();
</script>

<svg viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
  <path d={ICONS[name]} fill={name === 'play' ? 'currentColor' : 'none'} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.25em;
  }
</style>
