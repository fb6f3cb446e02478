import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/controls.css';
import { render } from 'preact';
import type { JSX } from 'preact';
import type { PartSource } from '../text/loading';
import { startText, useLanguage } from '../text/loading';
import { followTheme } from '../theme';
import { Arbiter } from './Arbiter';
import { AtEvent } from './AtEvent';
import type { ArbiterRules } from './ledger';
import { Served } from './Served';
import './arbiter.css';

// Only a downloaded file has its rules inside it.
const rules = document.getElementById('rules')?.textContent;
const ownRules = rules ? (JSON.parse(rules) as ArbiterRules) : null;

// The bundler puts these two parts, in every language, inside the one file.
const innerPart: PartSource = (language, part) =>
  (part === 'arbiter'
    ? import(`../text/${language}/arbiter/index.ts`)
    : import(`../text/${language}/main/index.ts`)) as ReturnType<PartSource>;

function Root(): JSX.Element {
  useLanguage();
  if (ownRules) return <Arbiter rules={ownRules} />;
  const query = new URLSearchParams(location.search);
  const event = query.get('event');
  return event ? <AtEvent event={event} place={query.get('board') ?? ''} /> : <Served />;
}

followTheme();
void startText(innerPart, ['main', 'arbiter']).then(() => {
  render(<Root />, document.getElementById('arbiter') ?? document.body);
});
