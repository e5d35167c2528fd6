<!-- @component Tells by sound, and to a screen reader, what a move did for the goal and what it set off. -->
<script lang="ts">
  import { FULL_CHARGE, phaseIndexOf, relicOf, type Game } from '@raiders/engine';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import type { Cue } from '$lib/kit/sound/cues.ts';
  import { sound } from '$lib/kit/sound/sound.svelte.ts';
  import { watch } from '$lib/kit/timing.svelte.ts';
  import { describeProgress, isMove } from './goal.ts';

  let { game }: { game: Game } = $props();

  let spoken = $state('');

  watch(
    () => game,
    (after, before) => {
      if (!isMove(before, after)) return;
      const news = [...newsOf(before, after)];
      spoken = news.map(([text]) => text).join(' · ');
      for (const cue of new Set(news.map(([, cue]) => cue))) if (cue) sound.play(cue);
    },
  );

  function* newsOf(before: Game, after: Game): Generator<[text: string, cue?: Cue]> {
    const [was, now] = [before.quest, after.quest];
    const { goal, relaxed } = after.rules;
    if (!was || !now) return;
    const seconds = relaxed ? 0 : (now.gainedMs - was.gainedMs) / 1000;
    if (seconds > 0) yield [t.quest.gained(seconds), 'hourglass'];
    if (seconds < 0) yield [`${t.quest.burnt} ${t.quest.lost(-seconds)}`, 'bomb'];
    if (now.swept.length > 0) yield [t.quest.swept(now.swept.length / 2), 'shuffle'];
    if (goal && now.left !== was.left)
      yield [describeProgress(after), now.dug.length > was.dug.length ? 'star' : undefined];

    if (goal?.kind === 'guardian') {
      const [name] = t.quest.guardians[goal.place];
      if (now.left === 0) return;
      if (now.act) yield [`${name}: ${t.quest.acts[now.act.kind]}`, 'bomb'];
      if (phaseIndexOf(goal, now.left) > phaseIndexOf(goal, was.left))
        yield [t.quest.rages(name), 'go'];
      if (now.next) yield [`${t.quest.acts[now.next.act]} ${t.quest.due(now.next.due)}`];
    }
    const relic = relicOf(after);
    if (relic && now.charge === FULL_CHARGE && was.charge < FULL_CHARGE)
      yield [t.quest.charged(t.chapters.places[relic].relic), 'notify'];
  }
</script>

<p class="sr-only" aria-live="polite" data-quest-news>{spoken}</p>
