/* Who may be given advice on a table's game, and when. */
#ifndef SERVER_REVIEW_ACCESS_H
#define SERVER_REVIEW_ACCESS_H

#include "redoubt/record.h"
#include "server/api/api.h"

/* Calls the handler when it is the request's turn at its table, so that it reads only what is on
 * disk. For a route's own handler to return. */
rd_status handle_in_turn(const api_call *call, api_handler *handle);

/* The table's record, if the caller may know every rank in it: the game is over, or they uploaded
 * it. */
rd_status require_open_record(const api_call *call, const rd_record **out, fault *why);

/* The record of a live game in which the caller's seat faces only the computer. */
rd_status require_solitaire(const api_call *call, const rd_record **out, rd_seat *seat, fault *why);

/* For a queue of reviews or trials that is full. */
rd_status refuse_more_analysis(fault *why);

#endif
