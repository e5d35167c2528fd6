import { NAME_LENGTH } from '@raiders/protocol';

export default {
  notYourPassword: 'That is not your password.',
  nickname: {
    choose: 'Choose a nickname',
    change: 'Change nickname',
    label: 'Nickname',
    hint: (mark: string) => `Others see it with (${mark}) after it.`,
    save: 'Save',
  },
  errors: {
    'device-too-new':
      'This device was added in the last seven days, so it cannot do that yet. Use an older one, or enter your password under “My account”.',
    'name-taken': 'That name is taken. Try another.',
    'name-length': `A name has ${NAME_LENGTH.min} to ${NAME_LENGTH.max} characters.`,
    'name-invisible': 'The name holds an invisible character. Type it again by hand.',
    'name-characters':
      "A name starts with a letter or digit, and may also hold spaces and _ - . ' ·",
    'name-unfit': 'That name could offend, or be taken for staff. Try another.',
  },
};
