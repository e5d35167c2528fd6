<script lang="ts">
  import { t } from './i18n.svelte.ts';
</script>

<div role="status">
  <span></span>
  <p>{t.common.loading}</p>
</div>

<style>
  div {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.5rem;
    min-height: 12rem;
    font-weight: 700;
    /* A quick answer arrives before this shows. */
    animation: fade-in 0.3s 0.25s both;
  }

  p {
    padding: 0.2em 0.9em;
    border-radius: 1em;
    background: #1b1440d9;
    color: #f8ecd0;
  }

  span {
    width: 64px;
    height: 64px;
    background: url('/art/compass.svg') center / contain;
    animation: sway 0.7s ease-in-out infinite alternate;
  }

  @keyframes sway {
    from {
      rotate: -16deg;
    }
    to {
      rotate: 16deg;
    }
  }
</style>
