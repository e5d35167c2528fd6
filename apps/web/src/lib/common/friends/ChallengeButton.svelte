<script lang="ts">
  import { goto } from '$app/navigation';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { challenge } from './friends.svelte.ts';

  interface Props {
    name: string;
    online?: boolean;
    /** Drops the word on a phone, where a row needs the room for the name. */
    compact?: boolean;
  }

  let { name, online = true, compact = false }: Props = $props();

  async function send() {
    const path = await challenge(name);
    if (path) await goto(path);
  }
</script>

<Button
  variant={online ? 'primary' : 'quiet'}
  size="small"
  icon="swords"
  label={t.friends.challenge}
  onclick={send}
>
  <span class={{ compact }}>{t.friends.challenge}</span>
</Button>

<style>
  @media (max-width: 420px) {
    .compact {
      display: none;
    }
  }
</style>
