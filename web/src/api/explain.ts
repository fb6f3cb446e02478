import { lookUp, t } from '../text';
import { ApiFailure } from './client';

/** A failure as a sentence: the catalogue's for its code, or else the server's own. */
export function explain(error: unknown): string {
  if (!(error instanceof ApiFailure)) return t('error.unexpected', { detail: String(error) });
  return lookUp(`error.${error.code}`, error.params) ?? explainInDetail(error);
}

/**
 * The server's own words, with the place: for a fault in a file, which no code can describe. They
 * are English, so a translation first says what kind of fault it is.
 */
export function explainInDetail({ code, message, params }: ApiFailure): string {
  const detail = message.charAt(0).toUpperCase() + message.slice(1);
  const gist = lookUp(`served.error.${code}`) ?? lookUp('served.error');
  const { line } = params;
  const words = line ? t('error.atLine', { line, detail }) : t('error.plain', { detail });
  return gist ? gist + t('common.space') + words : words;
}
