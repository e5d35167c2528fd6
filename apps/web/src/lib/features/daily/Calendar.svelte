<!-- @component A month of daily boards, marked with how each went. A day leads to its page. -->
<script lang="ts">
  import Fetched from '$lib/common/page/Fetched.svelte';
  import Button from '$lib/kit/Button.svelte';
  import { addDays, formatAs, formatDay } from '$lib/kit/dates.ts';
  import Dialog from '$lib/kit/Dialog.svelte';
  import { t } from '$lib/kit/i18n.svelte.ts';
  import { api } from '$lib/session/api.ts';

  let {
    day: chosen,
    today,
    onclose,
  }: { day: string; today: string; onclose: () => void } = $props();

  const A_MONDAY = '2024-01-01';
  const MARKS = ['cleared', 'tried', 'open'] as const;
  const monthOf = (day: string) => day.slice(0, 7);
  const nameOf = (day: string, options: Intl.DateTimeFormatOptions) =>
    formatAs(day, { ...options, timeZone: 'UTC' });

  let month = $derived(monthOf(chosen));
  const first = $derived(`${month}-01`);
  const days = $derived(
    Array.from({ length: 31 }, (_, n) => addDays(first, n)).filter((day) => monthOf(day) === month),
  );
</script>

<Dialog title={t.daily.calendar} {onclose}>
  <div class="stack" style:--gap="0.5rem">
    <div class="month">
      <Button
        variant="quiet"
        icon="back"
        label={t.daily.previousMonth}
        onclick={() => (month = monthOf(addDays(first, -1)))}
      />
      <h3 aria-live="polite">{nameOf(first, { year: 'numeric', month: 'long' })}</h3>
      <Button
        variant="quiet"
        icon="forward"
        label={t.daily.nextMonth}
        disabled={month >= monthOf(today)}
        onclick={() => (month = monthOf(addDays(first, 31)))}
      />
    </div>
    <Fetched load={() => api('GET /api/daily/months/:month', { params: { month } })}>
      {#snippet children(calendar)}
        <div class="days">
          {#each { length: 7 }, n (n)}
            <small aria-hidden="true">{nameOf(addDays(A_MONDAY, n), { weekday: 'narrow' })}</small>
          {/each}
          {#each { length: (new Date(first).getUTCDay() + 6) % 7 }, n (n)}<span></span>{/each}
          {#each days as day, index (day)}
            {const dealt = $derived(calendar.days.find((one) => one.day === day))}
            {const mark = $derived(
              dealt?.outcome === 'cleared' ? 'cleared' : dealt?.outcome ? 'tried' : 'open',
            )}
            {#if dealt || day === today}
              <a
                class={mark}
                href={day === today ? '/daily' : `/daily?day=${day}`}
                aria-label="{formatDay(day)}: {t.daily.marks[mark]}"
                aria-current={day === chosen ? 'date' : undefined}
                onclick={onclose}
              >
                {index + 1}
              </a>
            {:else}
              <span aria-hidden="true">{index + 1}</span>
            {/if}
          {/each}
        </div>
      {/snippet}
    </Fetched>
    <p class="cluster muted" aria-hidden="true">
      {#each MARKS as mark (mark)}<small><i class={mark}></i> {t.daily.marks[mark]}</small>{/each}
    </p>
  </div>
</Dialog>

<style>
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 3px;
    color: var(--muted);
    text-align: center;
  }
  a,
  span {
    display: grid;
    place-items: center;
    min-height: 42px;
  }
  a,
  i {
    border: 2px solid var(--line);
    border-radius: 12px;
    background: #fffcf3;
    color: var(--ink);
    font-weight: 700;
    text-decoration: none;
    forced-color-adjust: none;
  }
  i {
    display: inline-block;
    width: 1.1em;
    height: 1.1em;
    border-radius: 5px;
    vertical-align: -0.2em;
  }
  .cleared {
    border-color: var(--gold-deep);
    background: var(--gilt);
  }
  .tried {
    border-color: #1a1248;
    background: #4d3fa8;
    color: #fff;
  }
  [aria-current] {
    box-shadow: 0 0 0 2px var(--red);
  }
</style>
