/* Both ends of the bots' protocols, with the other end's words given as text. */
#ifndef FUZZ_HARNESS_PROTOCOLS_H
#define FUZZ_HARNESS_PROTOCOLS_H

#include "harness/seeds.h"

/* The input is a line with a game's name, a line with a seat's number, and then all that the bot
 * writes. True if it moved, and did nothing wrong but stop. */
bool try_as_host(const char *protocol, span input);

/* The input is all that the host writes. */
bool try_as_guest(const char *protocol, span input);

typedef enum { FOR_THE_HOST, FOR_THE_GUEST } listener;

/* Has our host and our guest play in each seat, for so many answers, and adds what one heard. */
void seeds_add_talks(seed_list *seeds, listener who, const char *protocol, const char *game,
                     int answers);

#endif
