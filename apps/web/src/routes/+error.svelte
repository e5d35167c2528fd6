<script lang="ts">
  import { page } from '$app/state';
  import Page from '$lib/common/page/Page.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';

  const lost = $derived(page.status === 404);
</script>

<Page title={lost ? t.common.lostTitle : t.common.brokenTitle} scene="dunhuang" width="28rem">
  <Panel>
    <Notice art={lost ? 'traveller' : null} text={lost ? t.common.lost : t.common.broken}>
      {#if !lost}
        <Button icon="restart" onclick={() => location.reload()}>{t.common.retry}</Button>
      {/if}
      <Button variant={lost ? 'primary' : 'secondary'} icon="home" href="/">{t.common.home}</Button>
    </Notice>
  </Panel>
</Page>
