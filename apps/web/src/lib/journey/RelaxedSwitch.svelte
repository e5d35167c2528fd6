<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { relaxed } from './relaxed.ts';
</script>

<label>
  <input type="checkbox" role="switch" bind:checked={relaxed.value} />
  {i18n.t.campaign.relaxed}
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    min-height: var(--touch);
    font-size: 0.9375rem;
    font-weight: 600;
    cursor: pointer;
  }
  input {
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
    flex: none;
    forced-color-adjust: none;
  }
  input:checked {
    background-color: #1f9d63;
    background-position: 100%;
  }
</style>
