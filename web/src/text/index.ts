// Every text of the page is a code in a catalogue. A message names its parameters in braces, and
// one with plural forms picks among them by its `count` parameter. Both are checked by the compiler.
import { LANGUAGES } from './languages';
import type { Language } from './languages';
import type { Catalogue } from './parts';

/**
 * A form such as `=1` is for exactly that count. Filipino needs it, since its `one` is for every
 * number that does not end in 4, 6 or 9.
 */
type Forms = { other: string } & Partial<Record<Intl.LDMLPluralRule | `=${number}`, string>>;
type Message = string | Forms;
export type Messages = Record<string, Message>;
type Values = Record<string, string | number>;

export type TextCode = keyof Catalogue;

type NamesIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;
type NamesOf<M> = M extends string ? NamesIn<M> : 'count' | NamesIn<M[keyof M]>;
type ValuesFor<M> = [NamesOf<M>] extends [never] ? [] : [Record<NamesOf<M>, string | number>];
type ValuesOf<Code extends TextCode> = ValuesFor<Catalogue[Code]>;

let language: Language = 'en';
let messages = new Map<string, Message>();
let pluralRules = new Intl.PluralRules(language);

/** Replaces the whole catalogue. */
export function speak(spoken: Language, parts: readonly Messages[]): void {
  language = spoken;
  messages = new Map(parts.flatMap((part) => Object.entries(part)));
  pluralRules = new Intl.PluralRules(locale());
}

export function currentLanguage(): Language {
  return language;
}

/** For Intl and `toLocaleString`. */
export function locale(): string {
  return LANGUAGES[language].tag;
}

function formFor(forms: Forms, count: number): string {
  return forms[`=${count}`] ?? forms[pluralRules.select(count)] ?? forms.other;
}

/** For a code made from the server's data, which the catalogue may lack: a user's own piece, say. */
export function lookUp(code: string, values: Values = {}): string | undefined {
  const message = messages.get(code);
  if (message === undefined) return undefined;
  const template = typeof message === 'string' ? message : formFor(message, Number(values.count));
  return template.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
}

export function t<Code extends TextCode>(code: Code, ...[values]: ValuesOf<Code>): string {
  const text = lookUp(code, values);
  if (text === undefined) console.error(`the text "${code}" is in a part that is not loaded`);
  return text ?? code;
}

/** "A, B and C", or "A, B or C". */
export function listOf(items: readonly string[], joiner: 'and' | 'or'): string {
  const type = joiner === 'and' ? 'conjunction' : 'disjunction';
  return new Intl.ListFormat(locale(), { type }).format(items);
}
