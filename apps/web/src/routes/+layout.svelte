<script lang="ts">
  import { dev, version } from '$app/environment';
  import { afterNavigate, beforeNavigate } from '$app/navigation';
  import '$lib/collection/looks.css';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { keepOfflineIn } from '$lib/offline/start.ts';
  import Reconnecting from '$lib/session/Reconnecting.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import { calm, contrast, music } from '$lib/settings/settings.svelte.ts';
  import { floating } from '$lib/ui/floating.ts';
  import Question from '$lib/ui/Question.svelte';
  import '$lib/ui/theme.css';
  import Toasts from '$lib/ui/Toasts.svelte';
  import { keepTranslatedTextLive } from '$lib/ui/translation.ts';

  let { children } = $props();

  document.getElementById('splash')?.remove();
  keepTranslatedTextLive();
  session.refresh();

  $effect.pre(() => {
    document.documentElement.classList.toggle('calm', calm.on);
    document.documentElement.classList.toggle('contrast', contrast.on);
  });

  // A level that starts brings this forward.
  afterNavigate(() => keepOfflineIn(8000));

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
<Question />
{#if music.value}
  <!-- Without a connection there may be no music, which is no cause for alarm. -->
  {#await import('$lib/sound/Music.svelte').catch(() => null) then module}
    {#if module}<module.default />{/if}
  {/await}
{/if}
{#if session.signedOutOf}
  {#await import('$lib/account/SignedOut.svelte') then { default: SignedOut }}
    <SignedOut name={session.signedOutOf} />
  {/await}
{/if}
<div>
  <div style="position: absolute" {@attach floating}>
    <Reconnecting />
    <Toasts standing={session.socketBlocked ? i18n.t.common.blockedWhy : undefined} />
    {#key session.account?.id}
      {#if session.account}
        {#await import('$lib/friends/Challenges.svelte') then { default: Challenges }}<Challenges
          />{/await}
      {/if}
    {/key}
  </div>
</div>
