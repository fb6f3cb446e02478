// The catalogue comes in parts, each a folder in every language's folder. A part is fetched when
// a page first needs it. Only their types are imported here.
import type arbiter from './en/arbiter';
import type events from './en/events';
import type guide from './en/guide';
import type main from './en/main';
import type review from './en/review';

export type Part = 'main' | 'arbiter' | 'events' | 'guide' | 'review';

export type Catalogue = typeof main & typeof arbiter & typeof events & typeof guide & typeof review;
