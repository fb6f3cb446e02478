import { reasons } from './reasons';
import { study } from './study';
import { workshop } from './workshop';

export default { ...study, ...reasons, ...workshop };
