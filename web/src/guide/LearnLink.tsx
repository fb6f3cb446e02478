// The only part of the guide that comes with the first load.
import type { JSX } from 'preact';
import { t } from '../text';

const GUIDED_FAMILIES = ['stratego', 'generals', 'luzhanqi', 'legends'];

export function LearnLink(props: { family: string; look?: string }): JSX.Element | null {
  if (!GUIDED_FAMILIES.includes(props.family)) return null;
  return (
    <a class={props.look} href={`/learn/${props.family}`}>
      {t('home.learn')}
    </a>
  );
}
