<script lang="ts">
  import { gemImage, tileImage } from '$lib/board/gems/art.ts';
  import { i18n, t } from '$lib/kit/i18n.svelte.ts';

  const LINKED = 1;
  const BETWEEN = [2, 4, 3];
</script>

<div class={['logo', i18n.language]}>
  <!-- The whole game in one picture: two rubies, joined around what lies between them. -->
  <div class="emblem" aria-hidden="true">
    <svg viewBox="0 0 100 12"><path pathLength="1" d="M9.5 14V2h81v12" /></svg>
    <img class="tile" src={tileImage(LINKED)} alt="" />
    {#each BETWEEN as gem, index (gem)}
      <img class="gem" src={gemImage(gem)} alt="" style:--order={index} />
    {/each}
    <img class="tile" src={tileImage(LINKED)} alt="" />
  </div>
  <h1>{t.common.game}</h1>
  <p><span>{t.home.tagline}</span></p>
</div>

<style>
  .logo {
    display: grid;
    justify-items: center;
    font-size: calc(min(19vw, 9.5vh, 6.5rem) * var(--logo, 1));
    animation: pop-in 0.6s var(--spring);
    forced-color-adjust: none;
  }

  .emblem {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 3.1em;
    padding-top: 0.24em;
  }

  img {
    position: relative;
    width: 0.59em;
    height: 0.59em;
    filter: drop-shadow(0 0 0.1em #ffd97a99);
  }

  .gem {
    animation: hop 0.7s calc(0.9s + var(--order) * 0.12s) ease-in-out;
  }

  svg {
    position: absolute;
    top: 0;
    width: 100%;
    overflow: visible;
    filter: drop-shadow(0 0 0.06em var(--gold));
  }

  path {
    fill: none;
    stroke: #fff4c9;
    stroke-width: 1.7;
    stroke-linejoin: round;
    stroke-dasharray: 1;
    animation: link 0.6s 0.4s ease-out both;
  }

  h1 {
    --leading: 0.96;
    width: min-content;
    padding: 0.06em 0.1em 0.08em;
    background: linear-gradient(#fffbe6 18%, #ffd968 50%, #e8962a 88%) 0 0.06em / 100%
      calc(var(--leading) * 1em);
    background-clip: text;
    color: transparent;
    filter: drop-shadow(0 0.02em 0 #a5560f) drop-shadow(0 0.035em 0 #4a1a12)
      drop-shadow(0 0.06em 0.14em #0f0a28);
    font-size: 0.95em;
    font-weight: 900;
    line-height: var(--leading);
    text-align: center;
  }

  .zh h1 {
    --leading: 1.2;
    font-size: 1.12em;
    white-space: nowrap;
  }

  p {
    margin-top: 0.4em;
    filter: drop-shadow(0 3px 3px #0008);
    font: 700 max(0.8125 * var(--snug), 0.21em) / 1.2 var(--display);
  }

  span {
    display: block;
    padding: 0.35em 1.8em;
    border-block: 2px solid var(--gold);
    background: linear-gradient(#cf3a34, #961b22);
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.7em) 50%, 100% 100%, 0 100%, 0.7em 50%);
    color: #fff6dc;
    white-space: nowrap;
  }

  .zh span {
    letter-spacing: 0.3em;
  }

  @media (min-aspect-ratio: 1) and (min-height: 541px) {
    h1 {
      --leading: 1.15;
      width: auto;
      font-size: 1.1em;
    }

    .zh h1 {
      font-size: 1.35em;
    }
  }

  @media (orientation: landscape) and (max-height: 540px) {
    .logo {
      font-size: calc(min(8vw, 18vh) * var(--logo, 1));
    }
  }

  @keyframes link {
    from {
      stroke-dashoffset: 1;
    }
  }

  @keyframes hop {
    50% {
      translate: 0 -0.1em;
      scale: 1.15;
    }
  }
</style>
