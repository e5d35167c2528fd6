export default {
  label: 'Board',
  rock: 'Rock',
  empty: 'Empty',
  attacks: { sandstorm: 'Sandstorm', mirage: 'Mirage', seal: 'Seal', amulet: 'Amulet' },
  ice: (gem: string) => `${gem} under ice`,
  veil: 'Veiled gem',
  lock: 'Lock',
  key: 'Key',
  soldier: 'Soldier',
  lantern: (gem: string) => `${gem} with a lantern`,
  flash: (gem: string) => `${gem} with a shooting star`,
  fuse: (gem: string, links: number) => `${gem} with a fuse of ${links}`,
  cell: (tile: string, row: number, col: number, note?: string) =>
    `${tile}, row ${row}, column ${col}${note ? `, ${note}` : ''}`,
};
