import type { JSX } from 'preact';
import { ApiFailure } from '../api/client';
import { explain } from '../api/explain';
import type { Request } from '../api/useRequest';
import { t } from '../text';

interface ProblemProps {
  title: string;
  text?: string;
  retry?: () => void;
}

/** Stands in for a page that cannot be shown. */
export function Problem({ title, text, retry }: ProblemProps): JSX.Element {
  return (
    <section class="problem card stack" role="alert">
      <h2>{title}</h2>
      {text && <p class="muted">{text}</p>}
      <div class="row">
        {retry && (
          <button type="button" class="button primary" onClick={retry}>
            {t('common.retry')}
          </button>
        )}
        <a class="button" href="/">
          {t('common.home')}
        </a>
      </div>
    </section>
  );
}

export function Loading(): JSX.Element {
  return <p class="loading muted">{t('common.loading')}</p>;
}

interface Props<Value> {
  request: Request<Value>;
  children: (value: Value) => JSX.Element;
}

/** Draws its children once the request has its answer. */
export function Loaded<Value>({ request, children }: Props<Value>): JSX.Element {
  const { value, error, retry } = request;
  if (value !== undefined) return children(value);
  if (!error) return <Loading />;
  const mayPass = error instanceof ApiFailure && ['offline', 'bad-reply'].includes(error.code);
  return <Problem title={explain(error)} retry={mayPass ? retry : undefined} />;
}
