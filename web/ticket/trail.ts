// What the list and a ticket's page hand each other in the browser's history.

/** The list that a ticket was opened from, as it stood then, so that solving one does not reshuffle the rest. */
export interface Trail {
  search: string;
  keys: string[];
}

/** The ticket that the reader has come back from. */
export interface Homecoming {
  from: string;
}
