<!-- @component A battle in one picture: link, fire, hit, and what each attack does. -->
<script lang="ts">
  import { ATTACKS } from '@raiders/engine';
  import { propArt } from '$lib/board/tiles.ts';
  import { t } from '$lib/kit/i18n.svelte.ts';

  const storm = propArt('sandstorm');
</script>

{#snippet tile(x: number, y: number, side: number)}
  <image href="/art/attack-tile.svg" {x} {y} width={side} height={side} />
  <image
    href={storm}
    x={x + side * 0.08}
    y={y + side * 0.05}
    width={side * 0.84}
    height={side * 0.84}
  />
{/snippet}

<figure>
  <svg viewBox="0 0 300 76" aria-hidden="true">
    <path class="link" d="M25 40V12h50v28" />
    {@render tile(4, 28, 42)}
    {@render tile(54, 28, 42)}
    <path class="arrow" d="m104 38 7 8-7 8m82-16 7 8-7 8" />
    {@render tile(123, 16, 52)}
    <circle cx="165" cy="60" r="12" fill="#fff5" stroke="#fff" stroke-width="2" />
    <circle cx="165" cy="60" r="5" fill="#fff" />
    <path
      d="m250 4 8 17 19-8-5 19 20 6-17 11 10 17-21-2-4 11-12-10-17 9 1-17-20-5 15-12-10-17 22 3Z"
      fill="#dc2534"
      stroke="#ffd45e"
      stroke-width="2"
    />
    <image href="/art/bot.svg" x="230" y="20" width="42" height="42" />
    <image href={storm} x="202" y="2" width="30" height="30" />
  </svg>
  <ol>
    {#each t.battle.steps as step (step)}<li>{step}</li>{/each}
  </ol>
  <ul>
    {#each ATTACKS as attack (attack)}
      <li>
        <img src={propArt(attack)} alt="" />
        <p><b>{t.board.attacks[attack]}</b> {t.battle.effects[attack]}</p>
      </li>
    {/each}
  </ul>
</figure>

<style>
  figure {
    max-width: 26em;
    margin-inline: auto;
    line-height: 1.2;
  }
  svg {
    display: block;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .link,
  .arrow {
    fill: none;
    stroke: var(--gold);
    stroke-width: 4;
  }
  ol,
  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4em;
    margin-top: 0.3em;
    font-size: 0.9em;
  }
  ol {
    font-weight: 800;
    text-align: center;
  }
  ul {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    margin-top: 0.9em;
    font-size: 0.8em;
  }
  ul li {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  img {
    width: 2.8em;
  }
  b {
    display: block;
    color: var(--accent);
  }
</style>
