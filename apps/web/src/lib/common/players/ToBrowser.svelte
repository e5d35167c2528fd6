<!-- @component Inside a chat app: hands the player over to the real browser, at this same page. -->
<script lang="ts">
  import { page } from '$app/state';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import { session } from '$lib/session/session.svelte.ts';
  import { hostApp } from './in-app.ts';
  import { returningTo } from './links.ts';

  async function handOver() {
    const path = returningTo('/handover', page.url);
    await session.ensurePlayer();
    const { code } = await api('POST /api/me/handovers');
    // A whole page is loaded, so that the app's menu is sure to pass this address on.
    location.assign(`${path}#${code}`);
  }
</script>

{#if hostApp}
  <Button variant="quiet" size="small" icon="leave" onclick={handOver}>
    {t.returning.toBrowser}
  </Button>
{/if}
