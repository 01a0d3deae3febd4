/** Everything that needs the time is handed one of these, so that tests and evaluation can move it. */
export type Clock = () => Date;

export const systemClock: Clock = () => new Date();
