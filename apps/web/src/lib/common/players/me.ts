import type { Player } from '@raiders/engine';
import { session } from '$lib/session/session.svelte.ts';

export const isMe = (player: Player | null): boolean =>
  player !== null && player.id === session.player?.id;
