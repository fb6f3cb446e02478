import { lookUp, t } from '../text';
import { ApiFailure } from './client';

/** A failure as a sentence: the catalogue's for its code, or else the server's own. */
export function explain(error: unknown): string {
  if (!(error instanceof ApiFailure)) return t('error.unexpected', { detail: String(error) });
  return lookUp(`error.${error.code}`, error.params) ?? explainInDetail(error);
}

/** The server's own words, with the place: for a fault in a file, which no code can describe. */
export function explainInDetail({ message, params }: ApiFailure): string {
  const detail = message.charAt(0).toUpperCase() + message.slice(1);
  if (params.line) return t('error.atLine', { line: params.line, detail });
  return t('error.plain', { detail });
}
