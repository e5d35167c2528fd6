<!-- @component A player's badges, and the tile face and trail that they wear. -->
<script lang="ts">
  import { badgeImage } from '$lib/collection/badges.ts';
  import Swatch from '$lib/collection/Swatch.svelte';
  import { words } from '$lib/collection/words.ts';
  import Button from '$lib/ui/Button.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import { i18n } from '$lib/i18n/index.svelte.ts';
  import { ACHIEVEMENTS, LOOKS, type Profile } from '@raiders/protocol';

  let { profile }: { profile: Profile } = $props();

  const t = $derived(words.t);
  const { player, awards = [] } = $derived(profile);
  const earned = $derived(
    Object.values(ACHIEVEMENTS)
      .flat()
      .filter((name) => awards.includes(name)),
  );
</script>

{#if earned.length > 0}
  <Panel title={i18n.t.home.collection} tone="night" tight>
    <div class="stack">
      <ul>
        {#each earned as name (name)}
          <li><img src={badgeImage(name)} alt="" />{t.achievements[name].title}</li>
        {/each}
        {#each ['face', 'trail'] as const as kind (kind)}
          {const look = $derived(LOOKS[kind].find((name) => name === player.looks?.[kind]))}
          {#if look}<li><Swatch {kind} name={look} {player} />{t.looks[look]}</li>{/if}
        {/each}
      </ul>
      {#if profile.relation === 'self'}
        <Button variant="secondary" size="small" href="/collection?tab=achievements">
          {t.tabs.achievements}
        </Button>
      {/if}
    </div>
  </Panel>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4.6rem, 1fr));
    gap: 0.6rem 0.2rem;
  }
  li {
    display: grid;
    align-content: flex-start;
    justify-items: center;
    gap: 0.15rem;
    font-size: 0.75rem;
    line-height: 1.2;
    text-align: center;
  }
  img {
    width: 66px;
    height: 66px;
  }
</style>
