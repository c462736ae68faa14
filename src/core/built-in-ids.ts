/** Ids of shoppers whom Rushgate signed in itself. A host application's token cannot carry one. */
export const builtInIdPrefix = "rushgate:";

/** Owns the free tickets that are in nobody's account. */
export const guestListId = `${builtInIdPrefix}guest-list`;

/** Begins the id of someone who bought in person, and has no account. Each such order has its own. */
export const walkInIdPrefix = `${builtInIdPrefix}walk-in:`;
