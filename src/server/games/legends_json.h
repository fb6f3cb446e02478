/* What the files that write web/src/api/legends.ts share. */
#ifndef SERVER_LEGENDS_JSON_H
#define SERVER_LEGENDS_JSON_H

#include "redoubt/legends.h"
#include "server/base/fault.h"

/* Null for NULL. */
json_t *legends_term_to_json(const rd_legends_term *term);

json_t *legends_list_to_json(const rd_setup *list);

/* From an ArmyDraft to its DraftVerdict. */
rd_status legends_judge_draft(const rd_rules *rules, rd_seat seat, const json_t *request,
                              json_t **verdict, fault *why);

#endif
