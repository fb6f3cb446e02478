/* Reading a command's arguments. A getter leaves *out as it is when the flag was not given. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/command.h"

/* Takes what follows the command's name. Call arguments_free whatever the result. */
rd_status arguments_parse(invocation *call, int count, char **arguments);
void arguments_free(invocation *call);

/* NULL if it was not given, and "" for a switch that was. */
const char *argument_text(const invocation *call, const char *name);

/* The values of a flag that repeats, from 0; NULL after the last. */
const char *argument_nth(const invocation *call, const char *name, int wanted);

rd_status argument_int(invocation *call, const char *name, int least, int most, int *out);
rd_status argument_seed(invocation *call, uint64_t *out);
rd_status argument_budget(invocation *call, rd_budget *out);

/* From --seed, or else one that nobody can foresee. */
rd_status argument_secret_seed(invocation *call, uint64_t *out);

/* From --jobs, or else the number of processors. */
rd_status argument_workers(invocation *call, int *out);

/* Loads the game, with each --set, into call->rules. */
rd_status argument_rules(invocation *call, const char *game);

/* The same, with the settings that these bots' protocols need, unless --set says otherwise. */
rd_status argument_rules_for(invocation *call, const char *game, const char *const *bots,
                             int bot_count);

/* By name or number. `others` are further words that the caller takes, for a suggestion: a list
 * that ends with NULL. Such a word gives RD_MAX_SEATS plus its index. */
rd_status argument_seat(const rd_rules *rules, const char *word, const char *const *others,
                        int *out, rd_error *err);

#endif
