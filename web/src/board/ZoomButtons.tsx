import type { JSX } from 'preact';
import { t } from '../text';
import type { Layout } from './layout';
import { MOST_ZOOM, type Zoom, type ZoomControls } from './zoom';

const STEP = 2;
/** Zooming in starts from the viewer's own army. */
const HOME = { x: 0.5, y: 1 };
const MIDDLE = { x: 0.5, y: 0.5 };

interface ZoomButtonsProps {
  layout: Layout;
  zoom: Zoom;
  zoomer: ZoomControls;
}

export function ZoomButtons({ layout, zoom, zoomer }: ZoomButtonsProps): JSX.Element {
  const cornerFree = !layout.at(layout.columns - 1, layout.rows - 1);
  return (
    <div class={cornerFree ? 'board-zoom in-corner' : 'board-zoom'}>
      <button
        type="button"
        class="button"
        aria-label={t('board.zoomOut')}
        disabled={zoom.scale === 1}
        onClick={() => zoomer.zoomBy(1 / STEP, MIDDLE)}
      >
        −
      </button>
      <button
        type="button"
        class="button"
        aria-label={t('board.zoomIn')}
        disabled={zoom.scale === MOST_ZOOM}
        onClick={() => zoomer.zoomBy(STEP, zoom.scale === 1 ? HOME : MIDDLE)}
      >
        +
      </button>
    </div>
  );
}
