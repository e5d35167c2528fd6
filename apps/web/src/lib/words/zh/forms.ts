import { NAME_LENGTH } from '@raiders/protocol';
import type en from '../en/forms.ts';

export default {
  notYourPassword: '密码不正确。',
  nickname: {
    choose: '起个昵称',
    change: '修改昵称',
    label: '昵称',
    hint: (mark) => `别人看到的昵称后会带有 (${mark})。`,
    save: '保存',
  },
  errors: {
    'device-too-new':
      '这台设备添加还不满七天，暂时不能这样做。请换用更早登录的设备，或在“我的账号”里输入密码。',
    'name-taken': '这个名字已被使用，换一个试试。',
    'name-length': `名字需要 ${NAME_LENGTH.min} 到 ${NAME_LENGTH.max} 个字符，单个汉字也可以。`,
    'name-invisible': '名字里含有不可见字符，请手动重新输入。',
    'name-characters': "名字须以文字或数字开头，其后还可以使用空格和 _ - . ' ·",
    'name-unfit': '这个名字不够友善，或容易被误认为官方，请换一个。',
  },
} satisfies typeof en;
