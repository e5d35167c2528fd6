<!-- @component Inside a chat app: how to get to the real browser. -->
<script lang="ts">
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { deviceName } from './devices.ts';
  import { hostApp } from './in-app.ts';
</script>

{#if hostApp}
  <p class="well centered">
    {t.returning.inApp(deviceName({ name: hostApp.name ?? t.returning.thisApp }))}
    <b>{t.returning.howToLeave}</b>
  </p>
{/if}

<style>
  b {
    display: block;
  }
</style>
