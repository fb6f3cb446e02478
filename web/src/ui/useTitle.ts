import { useEffect } from 'preact/hooks';
import { t } from '../text';

/** Names the browser's tab while the component is drawn. */
export function useTitle(page: string): void {
  useEffect(() => {
    document.title = t('app.pageTitle', { page });
    return () => {
      document.title = t('app.name');
    };
  }, [page]);
}
