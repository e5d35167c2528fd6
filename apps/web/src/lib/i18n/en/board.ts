export default {
  label: 'Board',
  rock: 'Rock',
  empty: 'Empty',
  cell: (tile: string, row: number, col: number) => `${tile}, row ${row}, column ${col}`,
};
