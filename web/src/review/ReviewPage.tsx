import './advice.css';
import './review.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { redirect } from '../router';
import { LayoutContext } from '../table/PlayLayout';
import type { LayoutProps } from '../table/PlayLayout';
import { TablePage } from '../table/TablePage';
import { Loading } from '../ui/Loaded';
import { ReviewLayout } from './ReviewLayout';

/** A game that is still being played has no review, and belongs at its table. */
function ReviewIfOver(props: LayoutProps): JSX.Element {
  const { eyes, live } = props.session;
  const { id, contest } = live.table;
  const ready = eyes.reviewing && contest === 'game';
  useEffect(() => {
    if (!ready) redirect(`/t/${id}`);
  }, [ready, id]);
  return ready ? <ReviewLayout {...props} /> : <Loading />;
}

export function ReviewPage({ id }: { id: string }): JSX.Element {
  return (
    <LayoutContext.Provider value={ReviewIfOver}>
      <TablePage id={id} />
    </LayoutContext.Provider>
  );
}
