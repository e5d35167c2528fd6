export default {
  unranked: {
    struck: 'A moderator has struck this run, so it counts for no rank, best or rating.',
    pace: 'Unranked: this pace is faster than a person can play.',
    mistimed: 'Unranked: an earlier version of the game stored a wrong time for it.',
    relaxed: 'Unranked: relaxed games stay off the leaderboards.',
    practice: 'Unranked: this was practice.',
    repeat: 'Unranked: only your first try at a board counts.',
    guest: 'Unranked: it was played as a guest.',
    late: 'Unranked: played without a connection.',
    pauses: 'Unranked: it was paused more than three times.',
    held: 'This run looks automated, so it is off the leaderboards until a moderator has looked.',
  },
  fromModerator: 'From a moderator',
  brief: { struck: 'Struck', held: 'Under review', other: 'Unranked' },
  counted: (figures: string) =>
    `Some moves reached the server late, so against other players it counts as: ${figures}.`,
  countsAs: (figures: string) => `Arrived late, counts as: ${figures}`,
  points: (score: string) => `${score} points`,
  bonus: (bonus: string, total: string) =>
    `With ${bonus} for finishing, it earned ${total} in the party.`,
  unsent: 'Saved on this device. It gets its rank when it reaches the server.',
};
