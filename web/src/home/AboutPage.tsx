import type { JSX } from 'preact';
import { t } from '../text';
import { useTitle } from '../ui/useTitle';

export function AboutPage(): JSX.Element {
  useTitle(t('nav.about'));
  return (
    <article class="page narrow">
      <h1>{t('about.title')}</h1>
      <p>{t('about.what')}</p>
      <section class="stack">
        <h2>{t('about.privacy.title')}</h2>
        <p>{t('about.privacy')}</p>
      </section>
      <section class="stack">
        <h2>{t('language.title')}</h2>
        <p>{t('language.machineMade')}</p>
      </section>
      <section class="stack">
        <h2>{t('about.names.title')}</h2>
        <p>{t('about.names')}</p>
        <p>{t('about.designers')}</p>
        <p>{t('about.reconstructions')}</p>
        <p>{t('about.licence')}</p>
      </section>
    </article>
  );
}
