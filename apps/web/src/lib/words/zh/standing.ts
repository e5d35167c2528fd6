import type en from '../en/standing.ts';

export default {
  unranked: {
    struck: '这一局已被管理员作废，不计排名、个人纪录和等级分。',
    pace: '不计排名：这个速度超出了真人的极限。',
    mistimed: '不计排名：旧版本记错了这一局的用时。',
    relaxed: '不计排名：休闲模式的成绩不上榜。',
    practice: '不计排名：本局是练习。',
    repeat: '不计排名：同一盘只算第一次。',
    guest: '不计排名：本局是以游客身份玩的。',
    late: '不计排名：离线玩的成绩不上榜。',
    pauses: '不计排名：暂停超过了三次。',
    held: '这一局看起来像程序操作，管理员审核前暂不上榜。',
  },
  fromModerator: '管理员通知',
  brief: { struck: '已作废', held: '审核中', other: '不计排名' },
  counted: (figures) => `有些操作送达得晚，和别人比时按这个成绩算：${figures}。`,
  countsAs: (figures) => `送达较晚，计为：${figures}`,
  points: (score) => `${score} 分`,
  bonus: (bonus, total) => `加上完成奖励 ${bonus} 分，在派对中共得 ${total} 分。`,
  unsent: '已保存在本机，送达服务器后再定排名。',
} satisfies typeof en;
