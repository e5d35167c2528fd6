/** The name goes with the player from one form to the next, and stays out of the address. */
export const typed = $state({ name: '' });
