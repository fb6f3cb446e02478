import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/controls.css';
import { render } from 'preact';
import { followTheme } from '../theme';
import { Arbiter } from './Arbiter';
import type { ArbiterRules } from './ledger';
import { Served } from './Served';
import './arbiter.css';

// Only a downloaded file has its rules inside it.
const rules = document.getElementById('rules')?.textContent;

followTheme();
render(
  rules ? <Arbiter rules={JSON.parse(rules) as ArbiterRules} /> : <Served />,
  document.getElementById('arbiter') ?? document.body,
);
