<!-- @component A partygoer's gem, or a bot's face, at the size of the text around it. -->
<script lang="ts">
  import type { PartyPlayer } from '@raiders/protocol';
  import { gemImage } from '$lib/board/gems/art.ts';

  let { member }: { member: PartyPlayer } = $props();
</script>

<img src={member.bot ? '/art/bot.svg' : gemImage(member.avatar)} alt="" />

<style>
  img {
    flex: none;
    width: var(--face-size, 1.35em);
    height: var(--face-size, 1.35em);
  }
</style>
