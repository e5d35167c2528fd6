export default {
  label: 'Board',
  rock: 'Rock',
  empty: 'Empty',
  attacks: { sandstorm: 'Sandstorm', mirage: 'Mirage', seal: 'Seal', amulet: 'Amulet' },
  cell: (tile: string, row: number, col: number) => `${tile}, row ${row}, column ${col}`,
};
