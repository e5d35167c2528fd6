<!-- @component A prize to play for and its figure, small enough to sit beside the time bar. -->
<script lang="ts">
  interface Props {
    /** A file in `static/art`. */
    art: string;
    label: string;
    text: string;
    missed: boolean;
  }
  let { art, label, text, missed }: Props = $props();
</script>

<p class={{ missed }} title={label}>
  <img src="/art/{art}.svg" alt={label} />
  <span aria-hidden="true" translate="no">{text}</span>
</p>

<style>
  p {
    display: flex;
    flex: none;
    align-items: center;
    height: 1.5em;
    padding-right: 0.45em;
    border: 2px solid var(--gold-deep);
    border-radius: 1em;
    background: var(--night-deep);
    color: var(--gold-light);
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    line-height: 1;
    forced-color-adjust: none;
  }
  img {
    width: 1.8em;
    margin: -0.2em 0 0 -0.3em;
  }
  span {
    font-size: 0.85em;
  }
  /* Beside a sideways phone's board, it takes a line of its own under the clock. */
  @media (orientation: landscape) and (max-height: 540px) {
    p {
      order: 1;
      margin-inline: 24%;
    }
  }
  .missed {
    filter: grayscale(1);
    opacity: 0.6;
  }
</style>
