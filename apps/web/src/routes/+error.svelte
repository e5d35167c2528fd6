<script lang="ts">
  import { page } from '$app/state';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';

  const t = $derived(i18n.t.common);
  const lost = $derived(page.status === 404);
</script>

<Page title={lost ? t.lostTitle : t.brokenTitle} scene="dunhuang" width="28rem">
  <Panel>
    <Notice art={lost ? 'traveller' : null} text={lost ? t.lost : t.broken}>
      {#if !lost}
        <Button icon="restart" onclick={() => location.reload()}>{t.retry}</Button>
      {/if}
      <Button variant={lost ? 'primary' : 'secondary'} icon="home" href="/">{t.home}</Button>
    </Notice>
  </Panel>
</Page>
