<script lang="ts">
  import { t } from './i18n.svelte.ts';

  let { text }: { text?: string } = $props();
</script>

<svelte:head>
  <title>{text ? `${text} · ${t.common.game}` : t.common.game}</title>
</svelte:head>
