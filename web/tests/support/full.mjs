/** Set by `make test-full`: tests then run their long form. */
export const FULL = process.env.REDOUBT_FULL === '1';
export const ONLY_IN_FULL = { skip: !FULL && 'slow: `make test-full` runs it' };
