<script lang="ts">
  import { page } from '$app/state';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import Button from '$lib/ui/Button.svelte';
  import { returningTo } from '$lib/ui/links.ts';
  import Notice from '$lib/ui/Notice.svelte';
  import Panel from '$lib/ui/Panel.svelte';

  let { art, text }: { art: string; text: string } = $props();
</script>

<!-- @component Stands in for something that needs an account, and comes back to it afterwards. -->
<Panel>
  <Notice {art} {text}>
    <Button href={returningTo('/sign-up', page.url)}>{i18n.t.common.signUp}</Button>
    <Button variant="secondary" href={returningTo('/sign-in', page.url)}>
      {i18n.t.common.signIn}
    </Button>
  </Notice>
</Panel>
