/* The bot's odds and its hint. Each is worked out from a copy of one view, never from the game. */
#ifndef SERVER_REVIEW_ADVICE_H
#define SERVER_REVIEW_ADVICE_H

#include "server/api/api.h"

api_handler api_odds, api_hint;

#endif
