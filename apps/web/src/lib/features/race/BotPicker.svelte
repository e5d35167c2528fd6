<script lang="ts">
  import { PACES, type Pace } from '@raiders/engine';
  import { racerName } from '$lib/common/players/names.ts';
  import Button from '$lib/kit/Button.svelte';

  let { onpick }: { onpick: (pace: Pace) => unknown } = $props();
</script>

<div class="stack" style:--gap="0.6rem">
  {#each PACES as pace, index (pace)}
    <Button variant="secondary" onclick={() => onpick(pace)}>
      <img src="/art/bot.svg" alt="" width="34" height="34" />
      <span class="name">{racerName({ kind: 'bot', pace })}</span>
      <span class="flames">
        {#each { length: index + 1 }}<img
            src="/art/flame.svg"
            alt=""
            width="20"
            height="20"
          />{/each}
      </span>
    </Button>
  {/each}
</div>

<style>
  .name {
    flex: 1;
    text-align: left;
    white-space: nowrap;
  }
  .flames {
    display: flex;
  }
</style>
