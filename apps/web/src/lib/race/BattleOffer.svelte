<!-- @component A battle of two against two, in one tap. -->
<script lang="ts">
  import Button from '$lib/ui/Button.svelte';
  import Emblem from '$lib/ui/Emblem.svelte';
  import Panel from '$lib/ui/Panel.svelte';
  import MapPicture from './MapPicture.svelte';
  import { openRoom } from './paths.ts';
  import { TEAM_BATTLE } from './presets.ts';
  import { words } from './words.ts';

  const t = $derived(words.t);
</script>

<Panel title={t.teamBattle} tone="night">
  <div class="stack centered" style:--gap="0.6rem">
    <div class="cluster">
      <Emblem team={0} size={52} />
      <MapPicture map={TEAM_BATTLE.map} --size="68px" />
      <Emblem team={1} size={52} />
    </div>
    <p>{t.presetNotes.battle}</p>
    <Button icon="swords" onclick={() => openRoom('regular', TEAM_BATTLE)}>{t.battleBots}</Button>
    <Button variant="secondary" icon="plus" onclick={() => openRoom(undefined, TEAM_BATTLE)}>
      {t.battleFriends}
    </Button>
  </div>
</Panel>
