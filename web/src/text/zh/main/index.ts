// One file for each area of the page.
import { access } from './access';
import { army } from './army';
import { board } from './board';
import { campaign } from './campaign';
import { campaignRules } from './campaignRules';
import { clocks } from './clocks';
import { company } from './company';
import { errors } from './errors';
import { home } from './home';
import { legendsArmy } from './legendsArmy';
import { legendsBattle } from './legendsBattle';
import { legendsCards } from './legendsCards';
import { legendsRules } from './legendsRules';
import { rules } from './rules';
import { servedErrors } from './servedErrors';
import { servedGames } from './servedGames';
import { servedLegends } from './servedLegends';
import { setup } from './setup';
import { shell } from './shell';
import { table } from './table';

export default {
  ...access,
  ...army,
  ...board,
  ...campaign,
  ...campaignRules,
  ...clocks,
  ...company,
  ...errors,
  ...home,
  ...legendsArmy,
  ...legendsBattle,
  ...legendsCards,
  ...legendsRules,
  ...rules,
  ...servedErrors,
  ...servedGames,
  ...servedLegends,
  ...setup,
  ...shell,
  ...table,
};
