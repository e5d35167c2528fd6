<!-- @component Radio buttons that are pictures. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string; image: string }[];
    value: Value;
    onchange: (value: Value) => unknown;
    /** The most in a row. */
    columns: number;
  }

  let { label, options, value, onchange, columns }: Props = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label={label} style:--columns={columns + 0.5}>
  {#each options as option (option.value)}
    <input
      type="radio"
      {name}
      aria-label={option.label}
      checked={option.value === value}
      style:background-image={`url("${option.image}")`}
      onchange={() => onchange(option.value)}
    />
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(var(--touch), 100% / var(--columns)), 1fr));
  }

  input {
    width: 100%;
    height: auto;
    aspect-ratio: 1;
    margin: 0;
    border: 3px solid transparent;
    border-radius: 50%;
    background: center / 84% no-repeat;
    appearance: none;
    cursor: pointer;
    transition: scale 0.2s var(--spring);
  }

  input:hover {
    scale: 1.1;
  }

  input:checked {
    border-color: var(--gold);
    background-color: var(--night-light);
    box-shadow: 0 0 0 2px var(--gold-deep);
  }
  @media (forced-colors: active) {
    input {
      border-color: Canvas;
    }

    input:checked {
      border: 5px solid Highlight;
    }
  }
</style>
