<!-- @component A team's emblem on its colour. Decoration, unless it is `named`. -->
<script lang="ts">
  import { teamOf } from './teams.ts';

  interface Props {
    team: number;
    size?: number;
    named?: boolean;
  }
  let { team, size = 24, named = false }: Props = $props();

  const { name, colour, deep, emblem } = $derived(teamOf(team));
</script>

<svg
  viewBox="-5 -5 34 34"
  width={size}
  height={size}
  role="img"
  aria-label={name}
  aria-hidden={!named}
>
  <circle cx="12" cy="12" r="16" fill={deep} stroke={colour} stroke-width="2" />
  <path d={emblem} fill="#fff6dc" />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
