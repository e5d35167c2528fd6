export default {
  rating: 'Rating',
  toNext: (points: number, tier: string) => `${points} to ${tier}`,
  top: 'The highest tier',
  provisional: (races: number) => `Provisional for ${races} more ${races === 1 ? 'race' : 'races'}`,
  placed: 'Your first tier!',
  newTier: 'A new tier!',
  reached: (rating: number) => `Your rating is now ${rating}.`,
  onward: 'Continue',
};
