import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { startRouter } from './router';
import { App } from './shell/App';
import type { PartSource } from './text/loading';
import { startText } from './text/loading';
import { followTheme } from './theme';

const fetchPart: PartSource = (language, part) =>
  import(`./text/${language}/${part}/index.ts`) as ReturnType<PartSource>;

followTheme();
startRouter();
void startText(fetchPart, ['main']).then(() => {
  render(<App />, document.getElementById('app') ?? document.body);
});
