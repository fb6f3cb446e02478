import type { JSX } from 'preact';
import type { Rules } from '../api/types';
import { Reminder } from './Reminder';

export function RulesPage({ rules }: { rules: Rules }): JSX.Element {
  return (
    <article class="rules">
      <h1>{rules.title}</h1>
      <p>{rules.summary}</p>
      <Reminder rules={rules} />
    </article>
  );
}
