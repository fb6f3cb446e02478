// Where a campaign starts from: the built-in map, a user's own, or a save.
import type { JSX } from 'preact';
import type { CampaignMap } from '../../api/campaign';
import { t } from '../../text';
import { IconButton } from '../../ui/Icon';
import { MapThumbnail } from '../map/MapView';
import { campaignApi } from '../requests';
import { FileButton } from './FileButton';

export type Source =
  | { kind: 'built-in' }
  | { kind: 'map'; text: string; map: CampaignMap }
  | { kind: 'save'; text: string; name: string };

export const BUILT_IN: Source = { kind: 'built-in' };

interface Props {
  source: Source;
  onChange: (source: Source) => void;
}

export function SourceField({ source, onChange }: Props): JSX.Element {
  async function openMap(_name: string, text: string): Promise<void> {
    onChange({ kind: 'map', text, map: await campaignApi.checkMap(text) });
  }

  if (source.kind === 'built-in') {
    return (
      <div class="source-files">
        <FileButton label={t('campaign.ownMap')} onOpen={openMap} />
        <FileButton
          label={t('campaign.import')}
          onOpen={(name, text) => onChange({ kind: 'save', name, text })}
        />
      </div>
    );
  }
  return (
    <div class="source notice">
      {source.kind === 'map' && <MapThumbnail map={source.map} />}
      <p>
        <strong>{source.kind === 'map' ? source.map.title : source.name}</strong>
        <span class="muted small">
          {source.kind === 'map'
            ? t('campaign.ownMap.size', { count: source.map.territories.length })
            : t('campaign.import.hint')}
        </span>
      </p>
      <IconButton icon="close" label={t('campaign.dropFile')} onClick={() => onChange(BUILT_IN)} />
    </div>
  );
}
