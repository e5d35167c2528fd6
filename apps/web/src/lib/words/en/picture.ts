export default {
  title: 'Picture',
  save: 'Save',
};
