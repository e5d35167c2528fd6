export default {
  practice: 'Daily practice',
  race: 'Race',
  rated: 'Ranked race',
  duel: 'Duel',
  duelAFriend: 'Duel a friend',
  ghost: 'Ghost race',
  clubs: 'Clubs',
  party: 'Party',
  partyRound: (round: number) => `Party · Round ${round}`,
  expeditionBoard: (board: number) => `Expedition · Board ${board}`,
  replay: 'Replay',
  done: 'Done',
};
