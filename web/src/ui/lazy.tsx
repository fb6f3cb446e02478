import type { FunctionComponent } from 'preact';
import { useRequest } from '../api/useRequest';
import { t } from '../text';
import { loadText } from '../text/loading';
import type { Part } from '../text/parts';
import { Loading, Problem } from './Loaded';

/**
 * A component whose code and texts are fetched when it is first drawn:
 *
 *     const Guide = lazy('guide', async () => (await import('../guide/GuidePage')).GuidePage);
 */
export function lazy<Props extends object>(
  part: Part,
  fetchComponent: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Fetched: FunctionComponent<Props> | undefined;

  async function load(): Promise<void> {
    [Fetched] = await Promise.all([fetchComponent(), loadText(part)]);
  }

  return function Lazy(props) {
    const { error } = useRequest(load);
    if (Fetched) return <Fetched {...props} />;
    if (!error) return <Loading />;
    // A browser remembers a failed import, and an upgraded server has other files: so reload.
    return <Problem title={t('error.offline')} retry={() => location.reload()} />;
  };
}
