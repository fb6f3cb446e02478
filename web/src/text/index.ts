// Every text of the page is a code in a catalogue. A message names its parameters in braces, and
// one with plural forms picks among them by its `count` parameter. Both are checked by the compiler.
import { english } from './en';

type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
type Values = Record<string, string | number>;

type Catalogue = typeof english;
export type TextCode = keyof Catalogue;

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;
type NamesOf<M> = M extends string ? NamesIn<M> : 'count' | NamesIn<M[keyof M]>;
export type ValuesFor<M> = [NamesOf<M>] extends [never]
  ? []
  : [Record<NamesOf<M>, string | number>];
type ValuesOf<Code extends TextCode> = ValuesFor<Catalogue[Code]>;

export const LOCALE = 'en';

const messages = new Map<string, Message>(Object.entries(english));
const pluralRules = new Intl.PluralRules(LOCALE);

export function format(message: Message, values: Values): string {
  const template =
    typeof message === 'string'
      ? message
      : (message[pluralRules.select(Number(values.count))] ?? message.other);
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

export function t<Code extends TextCode>(code: Code, ...[values]: ValuesOf<Code>): string {
  return format(english[code], values ?? {});
}

/** For a code made from the server's data, which the catalogue may lack: a user's own piece, say. */
export function lookUp(code: string, values: Values = {}): string | undefined {
  const message = messages.get(code);
  return message === undefined ? undefined : format(message, values);
}

/** "A, B and C", or "A, B or C". */
export function listOf(items: readonly string[], joiner: 'and' | 'or'): string {
  const type = joiner === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(LOCALE, { type }).format(items);
}
