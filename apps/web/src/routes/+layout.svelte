<script lang="ts">
  import { dev, version } from '$app/environment';
  import { beforeNavigate } from '$app/navigation';
  import Reconnecting from '$lib/session/Reconnecting.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import { floating } from '$lib/ui/floating.ts';
  import '$lib/ui/theme.css';
  import Toasts from '$lib/ui/Toasts.svelte';
  import { keepTranslatedTextLive } from '$lib/ui/translation.ts';

  let { children } = $props();

  document.getElementById('splash')?.remove();
  keepTranslatedTextLive();
  session.refresh();

  // After an upgrade, a game in play carries on and the next page comes from the new build.
  beforeNavigate(({ to, willUnload, type, cancel }) => {
    const outdated = !dev && session.build !== null && session.build !== version;
    if (!outdated || !to || willUnload) return;
    if (type === 'popstate') return location.reload();
    cancel();
    location.assign(to.url);
  });
</script>

<!-- Another tab may have signed in or out meanwhile. -->
<svelte:document onvisibilitychange={() => document.hidden || session.refresh()} />

{@render children()}
<div>
  <div style="position: absolute" {@attach floating}>
    <Reconnecting />
    <Toasts />
    {#key session.account?.id}
      {#if session.account}
        {#await import('$lib/friends/Challenges.svelte') then { default: Challenges }}<Challenges
          />{/await}
      {/if}
    {/key}
  </div>
</div>
