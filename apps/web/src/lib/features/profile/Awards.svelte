<!-- @component A player's badges, and the tile face and trail that they wear. -->
<script lang="ts">
  import { ACHIEVEMENTS, LOOKS, type Profile } from '@raiders/protocol';
  import LookSwatch from '$lib/common/awards/LookSwatch.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import Panel from '$lib/kit/Panel.svelte';
  import { badgeImage } from '$lib/session/awards/badges.ts';

  let { profile }: { profile: Profile } = $props();

  const { player, awards } = $derived(profile);
  const earned = $derived(
    Object.values(ACHIEVEMENTS)
      .flat()
      .filter((name) => awards.includes(name)),
  );
</script>

{#if earned.length > 0}
  <Panel title={t.home.collection} tone="night" tight>
    <div class="stack">
      <ul>
        {#each earned as name (name)}
          <li><img src={badgeImage(name)} alt="" />{t.collection.achievements[name].title}</li>
        {/each}
        {#each ['face', 'trail'] as const as kind (kind)}
          {const look = $derived(LOOKS[kind].find((name) => name === player.looks?.[kind]))}
          {#if look}<li>
              <LookSwatch {kind} name={look} {player} />{t.collection.looks[look]}
            </li>{/if}
        {/each}
      </ul>
      {#if profile.relation === 'self'}
        <Button variant="secondary" size="small" href="/collection?tab=achievements">
          {t.collection.tabs.achievements}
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
