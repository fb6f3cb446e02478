import club from './club';
import errors from './errors';
import events from './events';

export default { ...club, ...errors, ...events };
