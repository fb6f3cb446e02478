import type { JSX } from 'preact';
import { LETTERINGS, useLettering } from '../art/lettering';
import { PREFERENCE_CHOICES, setPreference, usePreferences } from '../storage/preferences';
import { t } from '../text';
import { Dialog } from '../ui/Dialog';
import { Segmented } from '../ui/Segmented';
import { Switch } from '../ui/Switch';

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { theme, numbering, memoryMode, sound } = usePreferences();
  const pieceNames = useLettering();
  return (
    <Dialog title={t('settings.title')} onClose={onClose}>
      <Segmented
        label={t('settings.theme')}
        segments={PREFERENCE_CHOICES.theme.map((value) => ({
          value,
          label: t(`settings.theme.${value}`),
        }))}
        value={theme}
        onChange={(value) => setPreference('theme', value)}
      />
      <Segmented
        label={t('settings.numbering')}
        segments={PREFERENCE_CHOICES.numbering.map((value) => ({
          value,
          label: t(`settings.numbering.${value}`),
        }))}
        value={numbering}
        onChange={(value) => setPreference('numbering', value)}
      />
      <Segmented
        label={t('settings.pieceNames')}
        segments={LETTERINGS.map((value) => ({
          value,
          label: t(`settings.pieceNames.${value}`),
        }))}
        value={pieceNames}
        onChange={(value) => setPreference('pieceNames', value)}
      />
      <Switch
        label={t('settings.memoryMode')}
        hint={t('settings.memoryMode.hint')}
        on={memoryMode}
        onChange={(on) => setPreference('memoryMode', on)}
      />
      <Switch
        label={t('settings.sound')}
        on={sound}
        onChange={(on) => setPreference('sound', on)}
      />
      <p class="muted small">{t('settings.scope')}</p>
    </Dialog>
  );
}
