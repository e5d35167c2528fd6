<!-- @component A partygoer's gem, or a bot's face, at the size of the text around it. -->
<script lang="ts">
  import { gemImage } from '$lib/gems/art.ts';
  import type { PartyGuest } from '@raiders/protocol';

  let { guest }: { guest: PartyGuest } = $props();
</script>

<img src={guest.bot ? '/art/bot.svg' : gemImage(guest.avatar)} alt="" />

<style>
  img {
    flex: none;
    width: var(--face-size, 1.35em);
    height: var(--face-size, 1.35em);
  }
</style>
