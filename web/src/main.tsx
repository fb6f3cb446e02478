import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { t } from './text';
import { followTheme } from './theme';

followTheme();
render(<h1>{t('app.name')}</h1>, document.getElementById('app') ?? document.body);
