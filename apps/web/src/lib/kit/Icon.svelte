<script lang="ts" module>
  const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5Z';
  const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18';
  const EYE = 'M2 12q4-7 10-7t10 7q-4 7-10 7T2 12m10-2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5';

  /** Line drawings on a 24-unit square. */
  const ICONS = {
    back: 'm15 5-7 7 7 7',
    forward: 'm9 5 7 7-7 7',
    home: 'm3 11 9-8 9 8M5.5 9.5V20H10v-6h4v6h4.5V9.5',
    close: 'm6 6 12 12M18 6 6 18',
    pause: 'M7 5h2v14H7zm8 0h2v14h-2z',
    play: 'M7 4.5v15L19.5 12Z',
    sound: `${SPEAKER}M16 9q2 3 0 6m3-9q4.5 6 0 12`,
    muted: `${SPEAKER}m12.5 0 5 5m0-5-5 5`,
    copy: 'M9 9h11v11H9zm-4 6H4V4h11v1',
    share: 'M12 15V3M8 7l4-4 4 4M6 11H5v9h14v-9h-1',
    download: 'M12 3v12m-5-5 5 5 5-5M4 20h16',
    check: 'm5 13 5 5 9-12',
    plus: 'M12 5v14M5 12h14',
    restart: 'M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15',
    flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
    offline: 'M2 9q10-8 20 0M6 13q6-5 12 0m-8.5 3.5q2.5-2 5 0M12 20v.1M4 3l16 18',
    crown: 'M5 19 3 8l5.5 4L12 5l3.5 7L21 8l-2 11Z',
    eye: EYE,
    'eye-off': `${EYE}M4 3l16 18`,
    lock: 'M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4',
    clock: `${RING}m0 4v5l3 2`,
    block: `${RING}M6 6l12 12`,
    search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M16 16l5 5',
    user: 'M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21q1-6 8-6t8 6',
    map: 'm3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2Zm6-2v14m6-12v14',
    swords:
      'M2.5 2.5 6 3l11 12-2 2L3 6Zm19 0L18 3l-4 4.5M21.5 2.5 21 6l-4.5 4M7 14l3 3m-6-3 6 6m10-6-6 6M7 17l-4 4m14-4 4 4',
    settings:
      'M3 7h9m6 0h3M3 17h3m6 0h9M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6',
    leave: 'M10 4H4v16h6m0-8h11m-4-4 4 4-4 4',
    edit: 'm4 20 1-5L16 4l4 4L9 19Z',
    more: 'M5 11.5v1m7-1v1m7-1v1',
    smile: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9 9v1m6-1v1m-7 4c2 3 6 3 8 0',
  };

  export type IconName = keyof typeof ICONS;
</script>

<script lang="ts">
  /** Without a `label` the icon is decoration. It takes the size and colour of its text. */
  let { name, label }: { name: IconName; label?: string } = $props();
</script>

<svg viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
  <path d={ICONS[name]} fill={name === 'play' ? 'currentColor' : 'none'} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.25em;
  }
</style>
