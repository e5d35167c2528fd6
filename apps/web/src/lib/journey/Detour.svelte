<!-- @component A page that the player cannot use: it says why, and leads on to level `next`. -->
<script lang="ts">
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Panel from '$lib/ui/Panel.svelte';

  interface Props {
    title: string;
    scene?: string;
    /** The default says that the page is locked. */
    text?: string;
    next: number;
  }
  let { title, scene, text, next }: Props = $props();

  const t = $derived(i18n.t.campaign);
</script>

<Page {title} {scene} back="/campaign" width="26rem">
  <Panel>
    <Notice art="traveller" text={text ?? t.locked(i18n.t.common.level(next))}>
      <Button icon="play" href="/campaign/{next}">{i18n.t.home.continue}</Button>
      <Button variant="secondary" icon="map" href="/campaign">{t.map}</Button>
    </Notice>
  </Panel>
</Page>
