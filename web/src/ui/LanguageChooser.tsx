import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { setPreference, usePreferences } from '../storage/preferences';
import { t } from '../text';
import { LANGUAGE_CODES, LANGUAGES } from '../text/languages';
import { chosenLanguage, useLanguage } from '../text/loading';
import { Dialog } from './Dialog';
import { IconButton } from './Icon';
import { Segmented } from './Segmented';

export function LanguageChooser(): JSX.Element {
  usePreferences();
  useLanguage();
  return (
    <Segmented
      label={t('language.title')}
      hint={t('language.machineMade')}
      segments={LANGUAGE_CODES.map((value) => ({
        value,
        label: <span lang={LANGUAGES[value].tag}>{LANGUAGES[value].name}</span>,
      }))}
      value={chosenLanguage()}
      onChange={(value) => setPreference('language', value)}
    />
  );
}

/** A globe, which someone who cannot read the page will still find. */
export function LanguageButton(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="globe" label={t('language.title')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('language.choose')} onClose={() => setOpen(false)}>
          <LanguageChooser />
        </Dialog>
      )}
    </>
  );
}
