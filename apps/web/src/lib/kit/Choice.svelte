<script lang="ts" generics="Value extends string | number | boolean">
  interface Props {
    label: string;
    /** Keeps the label for screen readers only. */
    hideLabel?: boolean;
    options: readonly { value: Value; label: string }[];
    value: Value;
    disabled?: boolean;
    onchange: (value: Value) => void;
  }

  let { label, hideLabel = false, options, value, disabled = false, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset {disabled}>
  <legend class={{ 'sr-only': hideLabel }}>{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label class={{ chosen: option.value === value }}>
        <input
          type="radio"
          {name}
          checked={option.value === value}
          onchange={() => onchange(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0 0 0.25rem;
    font-weight: 700;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--well);
    box-shadow: inset 0 1px 4px #0003;
  }

  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 0 0.55em;
    border-radius: 11px;
    font-size: 0.9375rem;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }

  .chosen {
    background: var(--gilt);
    box-shadow:
      inset 0 0 0 1px #7d4a10,
      inset 0 3px 0 #fff6,
      0 2px 3px #0004;
    color: #47230a;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
  }

  input:enabled {
    cursor: pointer;
  }

  fieldset:disabled label:not(.chosen) {
    opacity: 0.55;
  }
  @media (forced-colors: active) {
    .chosen {
      background: Highlight;
      box-shadow: none;
      color: HighlightText;
      forced-color-adjust: none;
    }

    input {
      forced-color-adjust: auto;
    }
  }
</style>
