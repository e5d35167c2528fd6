<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Switch from '$lib/ui/Switch.svelte';
  import { relaxed } from './relaxed.ts';
</script>

<label>
  <Switch bind:checked={relaxed.value} />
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
</style>
