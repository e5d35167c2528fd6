import type en from '../en/report.ts';

export default {
  name: { title: '举报这个名字', ask: '这个名字是否辱骂他人或冒充官方？管理员会来查看。' },
  club: { title: '举报俱乐部名称', ask: '这个名称是否辱骂他人或冒充官方？管理员会来查看。' },
  run: { title: '举报这一局', ask: '你认为这一局是程序代打的吗？管理员会查看回放。' },
  nickname: '举报昵称',
  send: '提交举报',
  sent: '谢谢，管理员会来查看。',
  errors: {
    'too-many-reports': '今天的举报次数已用完，请明天再试。',
    reportsPerAddressPerDay: '你所在网络今天的举报太多了。',
  },
} satisfies typeof en;
