<!-- @component How far along something is. `slim` puts the text beside the bar. -->
<script lang="ts">
  interface Props {
    text: string;
    value: number;
    max: number;
    slim?: boolean;
  }
  let { text, value, max, slim = false }: Props = $props();
</script>

<label class={slim ? 'slim' : 'plaque'}>{text} <progress {value} {max}></progress></label>

<style>
  label {
    display: grid;
    justify-items: center;
    gap: 0.3rem;
    font-weight: 700;
  }
  .plaque {
    padding-bottom: 0.7rem;
  }
  progress {
    width: min(16rem, 80vw);
    height: 0.9rem;
    overflow: hidden;
    border: 2px solid var(--gold-deep);
    border-radius: 1rem;
    background: var(--night);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--gold);
  }
  progress::-moz-progress-bar {
    background: var(--gold);
  }
  .slim {
    display: flex;
    flex-direction: row-reverse;
    align-items: center;
    gap: 0.5rem;
    font-size: 0.8125rem;
    white-space: nowrap;
  }
  .slim progress {
    flex: 1;
    width: 0;
    height: 0.6rem;
    border-width: 1px;
  }
  @media (forced-colors: active) {
    progress {
      forced-color-adjust: none;
    }
  }
</style>
