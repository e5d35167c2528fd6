<script lang="ts">
  import { dev, version } from '$app/environment';
  import { afterNavigate, beforeNavigate } from '$app/navigation';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { floating } from '$lib/kit/overlays.svelte.ts';
  import Question from '$lib/kit/Question.svelte';
  import { calm, contrast, music } from '$lib/kit/settings.svelte.ts';
  import Toasts from '$lib/kit/Toasts.svelte';
  import { keepTranslatedTextLive } from '$lib/kit/translation.ts';
  import { scheduleOfflineSetup } from '$lib/session/offline/start.ts';
  import Reconnecting from '$lib/session/Reconnecting.svelte';
  import { session } from '$lib/session/session.svelte.ts';
  import '$lib/board/looks.css';
  import '$lib/kit/theme.css';

  let { children } = $props();

  document.getElementById('splash')?.remove();
  keepTranslatedTextLive();
  session.refresh();

  $effect.pre(() => {
    document.documentElement.classList.toggle('calm', calm.on);
    document.documentElement.classList.toggle('contrast', contrast.on);
  });

  // Starting a level shortens this delay.
  afterNavigate(() => scheduleOfflineSetup(8000));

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
  <!-- A failure to load the music, as when offline, is ignored. -->
  {#await import('$lib/features/music/Music.svelte').catch(() => null) then module}
    {#if module}<module.default />{/if}
  {/await}
{/if}
{#if session.banned || session.sanctions}
  {#await import('$lib/features/account/Sanctions.svelte') then { default: Sanctions }}<Sanctions
    />{/await}
{:else if session.signedOutOf}
  {#await import('$lib/features/account/SignedOut.svelte') then { default: SignedOut }}
    <SignedOut name={session.signedOutOf} />
  {/await}
{/if}
<div>
  <div style="position: absolute" {@attach floating}>
    <Reconnecting />
    <Toasts standing={session.socketBlocked ? t.common.blockedWhy : undefined} />
    {#key session.account?.id}
      {#if session.account}
        {#await import('$lib/features/friends/IncomingChallenges.svelte') then { default: Challenges }}<Challenges
          />{/await}
      {/if}
    {/key}
  </div>
</div>
