<!-- @component Stands in for a run on today's daily board, until the player has had their own try. -->
<script lang="ts" module>
  import { Refusal } from '@raiders/protocol';
  import { page } from '$app/state';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Notice from '$lib/kit/Notice.svelte';
  import Panel from '$lib/kit/Panel.svelte';
  import { api } from '$lib/session/api.ts';

  /** Null while the run is hidden from this player. */
  export async function fetchReplay(id: string) {
    try {
      return await api('GET /api/replays/:id', { params: { id } });
    } catch (error) {
      if (error instanceof Refusal && error.code === 'daily-hidden') return null;
      throw error;
    }
  }
</script>

<Panel>
  <Notice art="daily" text={t.replay.errors['daily-hidden']}>
    <Button href="/daily?next={encodeURIComponent(page.url.pathname)}">{t.replay.toDaily}</Button>
  </Notice>
</Panel>
