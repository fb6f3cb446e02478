import type { JSX } from 'preact';
import { lastLevel, LEVELS } from '../storage/level';
import { useStore } from '../storage/store';
import { t } from '../text';
import { Segmented } from '../ui/Segmented';

export function LevelField(): JSX.Element {
  return (
    <Segmented
      label={t('new.level')}
      segments={LEVELS.map((value) => ({ value, label: value }))}
      value={useStore(lastLevel)}
      onChange={lastLevel.set}
    />
  );
}
