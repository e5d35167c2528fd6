<script lang="ts">
  import { goto } from '$app/navigation';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { api } from '$lib/session/api.ts';
  import Button from '$lib/ui/Button.svelte';

  let { name, online = true }: { name: string; online?: boolean } = $props();

  async function challenge() {
    const { code } = await api('POST /api/challenges', { body: { name } });
    await goto(`/race/${code}`);
  }
</script>

<Button variant={online ? 'primary' : 'quiet'} size="small" onclick={challenge}>
  {i18n.t.friends.challenge}
</Button>
