<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';

  type Naming =
    'type' | 'name' | 'placeholder' | 'autocomplete' | 'autocapitalize' | 'enterkeyhint';
  type Behaviour = 'maxlength' | 'required' | 'readonly' | 'oninput' | 'onfocus';

  interface Props extends Pick<HTMLInputAttributes, Naming | Behaviour> {
    label: string;
    value: string;
    hint?: string;
    /** Takes the place of the hint. */
    error?: string | null;
    /** Sits beside the input: a button, say. */
    children?: Snippet;
  }

  let { label, value = $bindable(), hint, error, children, ...input }: Props = $props();
  const id = $props.id();
  let element: HTMLInputElement;

  // A password manager may fill a field in without an event.
  function readShown({ target }: Event) {
    if (target === element.form) value = element.value;
  }
</script>

<svelte:document onsubmitcapture={readShown} />

<div class="field">
  <label for={id}>{label}</label>
  <div class="line">
    <input
      {id}
      type={input.type}
      name={input.name}
      placeholder={input.placeholder}
      autocomplete={input.autocomplete}
      autocapitalize={input.autocapitalize ?? 'off'}
      enterkeyhint={input.enterkeyhint}
      maxlength={input.maxlength}
      required={input.required}
      readonly={input.readonly}
      oninput={input.oninput}
      onfocus={input.onfocus}
      spellcheck="false"
      aria-invalid={!!error}
      aria-describedby={error || hint ? `${id}-note` : undefined}
      bind:value
      bind:this={element}
    />
    {@render children?.()}
  </div>
  {#if error}
    <p id="{id}-note" class="error" role="alert">{error}</p>
  {:else if hint}
    <p id="{id}-note" class="muted">{hint}</p>
  {/if}
</div>

<style>
  .field {
    display: grid;
    gap: 0.25rem;
    text-align: start;
  }

  label {
    font-weight: 700;
  }

  .line {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }

  input {
    flex: 1;
    width: 0;
    height: 48px;
    padding: 0 0.8rem;
    border: 2px solid #a87a35;
    border-radius: 12px;
    background: #fffcf3;
    box-shadow: inset 0 2px 4px #6b45202e;
    color: var(--ink);
    color-scheme: only light;
    font-size: 1.0625rem;
    outline-offset: 0;
  }

  input[aria-invalid='true'] {
    border-color: var(--red);
  }

  p {
    font-size: 0.875rem;
  }

  .error {
    color: var(--bad);
    font-weight: 600;
  }
</style>
