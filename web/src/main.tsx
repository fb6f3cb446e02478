import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { startRouter } from './router';
import { App } from './shell/App';
import { followTheme } from './theme';

followTheme();
startRouter();
render(<App />, document.getElementById('app') ?? document.body);
