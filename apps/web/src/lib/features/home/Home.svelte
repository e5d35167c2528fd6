<script lang="ts">
  import TopBar from '$lib/common/page/TopBar.svelte';
  import Backdrop from '$lib/kit/Backdrop.svelte';
  import Title from '$lib/kit/Title.svelte';
  import HomeMenu from './HomeMenu.svelte';
  import JourneyButton from './JourneyButton.svelte';
  import Logo from './Logo.svelte';
</script>

<Title />
<Backdrop scene="home" />
<div class="full-page">
  <TopBar back={null} />
  <main>
    <Logo />
    <div class="stack">
      <JourneyButton />
      <HomeMenu />
    </div>
  </main>
</div>

<style>
  main {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    gap: 0.75rem;
    padding: 0 calc(0.8 * var(--snug)) max(0.8rem, 3vh, env(safe-area-inset-bottom));
  }

  .stack {
    --gap: clamp(0.7rem, 2vh, 1.4rem);
    justify-items: center;
    width: 100%;
  }

  @media (orientation: landscape) and (max-height: 540px) {
    main {
      flex-direction: row;
      justify-content: space-evenly;
      padding-bottom: 0.4rem;
    }

    .stack {
      max-width: 21rem;
    }
  }
</style>
