/** All that the top bar knows of my friends, so that a guest downloads none of the rest. */
export const requests = $state({ waiting: 0 });
