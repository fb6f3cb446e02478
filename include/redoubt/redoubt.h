/* The whole public API of libredoubt. */
#ifndef REDOUBT_H
#define REDOUBT_H

#include "redoubt/action.h"
#include "redoubt/advice.h"
#include "redoubt/army.h"
#include "redoubt/base.h"
#include "redoubt/bot.h"
#include "redoubt/campaign.h"
#include "redoubt/campaign_map.h"
#include "redoubt/event.h"
#include "redoubt/game.h"
#include "redoubt/legends.h"
#include "redoubt/record.h"
#include "redoubt/rules.h"
#include "redoubt/sampler.h"
#include "redoubt/setup.h"
#include "redoubt/view.h"

#endif
