<script lang="ts">
  import { dev, version } from '$app/environment';
  import { afterNavigate, beforeNavigate } from '$app/navigation';
  import { page } from '$app/state';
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

  $effect.pre(() => {
    document.documentElement.classList.toggle('calm', calm.on);
    document.documentElement.classList.toggle('contrast', contrast.on);
  });

  // Starting a level shortens this delay.
  afterNavigate(() => scheduleOfflineSetup());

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
{#key session.player?.id}
  <!-- A guest's news can wait until they leave a level, which keeps it out of the first download. -->
  {#if session.account || (session.player && !page.params.level)}
    {#await import('$lib/features/news/NewsWatcher.svelte').catch(() => null) then module}
      {#if module}<module.default />{/if}
    {/await}
  {/if}
{/key}
{#if music.value}
  <!-- A failure to load the music, as when offline, is ignored. -->
  {#await import('$lib/features/music/Music.svelte').catch(() => null) then module}
    {#if module}<module.default />{/if}
  {/await}
{/if}
{#if session.banned}
  {#await import('$lib/features/account/Banned.svelte') then { default: Banned }}<Banned
      player={session.banned}
    />{/await}
{:else if session.signedOutOf}
  {#await import('$lib/features/account/SignedOut.svelte') then { default: SignedOut }}
    <SignedOut name={session.signedOutOf} />
  {/await}
{/if}
<div>
  <div style="position: absolute" {@attach floating}>
    <Reconnecting />
    <Toasts persistent={session.socketBlocked ? t.common.blockedWhy : undefined} />
  </div>
</div>
