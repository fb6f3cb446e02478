/** Unlike most of `crypto`, getRandomValues works on plain HTTP. */
export function randomBelow(limit: number): number {
  const [value = 0] = crypto.getRandomValues(new Uint32Array(1));
  return value % limit;
}

/** 0 to count - 1, in an order that nobody can foresee. */
export function shuffledUpTo(count: number): number[] {
  const order: number[] = [];
  for (let next = 0; next < count; next++) order.splice(randomBelow(next + 1), 0, next);
  return order;
}
