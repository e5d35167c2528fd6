<!-- @component
  Shown in place of a locked or unknown page. It says why, and links to level `next`.
-->
<script lang="ts">
  import Page from '$lib/common/page/Page.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';

  interface Props {
    title: string;
    scene?: string;
    /** The default says that the page is locked. */
    text?: string;
    next: number;
  }
  let { title, scene, text, next }: Props = $props();
</script>

<Page {title} {scene} back="/campaign" width="26rem">
  <Panel>
    <Notice art="traveller" text={text ?? t.campaign.locked(t.common.level(next))}>
      <Button icon="play" href="/campaign/{next}">{t.home.continue}</Button>
      <Button variant="secondary" icon="map" href="/campaign">{t.campaign.map}</Button>
    </Notice>
  </Panel>
</Page>
