<script lang="ts">
  import { page } from '$app/state';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { returningTo } from './links.ts';

  let { art, text }: { art: string; text: string } = $props();
</script>

<!-- @component
  Shown in place of something that needs an account. The forms return to this page.
-->
<Panel>
  <Notice {art} {text}>
    <Button href={returningTo('/sign-up', page.url)}>{t.common.signUp}</Button>
    <Button variant="secondary" href={returningTo('/sign-in', page.url)}>
      {t.common.signIn}
    </Button>
  </Notice>
</Panel>
