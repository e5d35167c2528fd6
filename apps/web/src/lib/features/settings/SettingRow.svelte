<script lang="ts">
  import Switch from '$lib/kit/Switch.svelte';

  interface Props {
    label: string;
    note: string;
    checked: boolean;
    /** Why it cannot be changed here. */
    fixed?: string | false;
  }
  let { label, note, checked = $bindable(), fixed }: Props = $props();
</script>

<label class={['well', { fixed }]}>
  <span><b>{label}</b> <small class="muted">{fixed || note}</small></span>
  <Switch bind:checked disabled={Boolean(fixed)} />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.8rem;
    cursor: pointer;
  }
  .fixed {
    cursor: default;
  }
  b {
    display: block;
  }
  small {
    display: block;
    font-size: 0.875rem;
    line-height: 1.3;
  }
</style>
