import type { JSX } from 'preact';
import { ApiFailure } from '../api/client';
import { explainInDetail } from '../api/explain';
import type { GameList } from '../api/types';
import { t } from '../text';

/** Says why a file in the server's folder of variants is not on offer. */
export function VariantProblems({ problems }: Pick<GameList, 'problems'>): JSX.Element {
  return (
    <>
      {problems.map(({ file, error }) => (
        <p key={file} class="notice warning">
          {t('home.variantProblem', { file, why: explainInDetail(new ApiFailure(error)) })}
        </p>
      ))}
    </>
  );
}
