import type en from '../en/picture.ts';

export default {
  title: '成绩图',
  save: '保存',
} satisfies typeof en;
