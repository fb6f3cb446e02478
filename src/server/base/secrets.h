/* Tokens, table ids and seeds, from the system's random source. sodium_init must have run. */
#ifndef SERVER_SECRETS_H
#define SERVER_SECRETS_H

#include "redoubt/base.h"

/* Each is a string, and its size counts the final zero. */
enum { TOKEN_SIZE = 44, DIGEST_SIZE = 65, TABLE_ID_SIZE = 15 };

void token_new(char out[TOKEN_SIZE]);

/* Copies what a client presented. NULL, or text that cannot be a token, gives "". */
void token_copy(const char *presented, char out[TOKEN_SIZE]);

/* A hash in hexadecimal. Only a token's digest is stored. */
void digest_of(const void *bytes, size_t length, char out[DIGEST_SIZE]);
void digest_of_text(const char *text, char out[DIGEST_SIZE]);

/* In constant time. A digest of all zeroes stands for none, and equals no real one. */
bool digest_equal(const char first[DIGEST_SIZE], const char second[DIGEST_SIZE]);

/* Unguessable, since it is all that an invitation holds. */
void table_id_new(char out[TABLE_ID_SIZE]);

/* Seeded afresh, so one outcome of chance says nothing of the next. */
rd_rng secret_rng(void);
uint64_t secret_seed(void);

#endif
