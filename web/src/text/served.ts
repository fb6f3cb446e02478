// The program names games, pieces, options and places in English. A translation has them under
// "served." and the English itself, so a house variant's own words simply stay as they are.
import { lookUp } from '.';

export function served(english: string): string {
  return lookUp(`served.${english}`) ?? english;
}
