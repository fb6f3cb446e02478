const STARTS_WITH_SQUARE = /^[a-z]\d/;

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A Chinese sentence may start with the name of a square, which keeps its small letter. */
export function sentenceCase(text: string): string {
  return STARTS_WITH_SQUARE.test(text) ? text : capitalised(text);
}
