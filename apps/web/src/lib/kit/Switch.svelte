<!-- @component A bare switch. Put it in a `<label>`. -->
<script lang="ts">
  let { checked = $bindable(), disabled = false }: { checked: boolean; disabled?: boolean } =
    $props();
</script>

<input
  type="checkbox"
  role="switch"
  {checked}
  {disabled}
  onchange={({ currentTarget }) => (checked = currentTarget.checked)}
/>

<style>
  input {
    flex: none;
    width: 48px;
    height: 28px;
    margin: 0;
    border: 2px solid var(--gold-deep);
    border-radius: 14px;
    background: radial-gradient(circle, #fffcf3 9px, #7d4a10 10px, #0000 11px) 0 / 24px no-repeat
      #c9ad7c;
    box-shadow: inset 0 2px 3px #0003;
    appearance: none;
    cursor: inherit;
    transition: background 0.15s;
    forced-color-adjust: none;
  }
  input:checked {
    background-color: #1f9d63;
    background-position: 100%;
  }
  input:disabled {
    opacity: 0.5;
  }
</style>
