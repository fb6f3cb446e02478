#include "server/base/secrets.h"

#include <string.h>

#include <sodium.h>

enum { TOKEN_BYTES = 32, TOKEN_ENCODING = sodium_base64_VARIANT_URLSAFE_NO_PADDING };

_Static_assert(sodium_base64_ENCODED_LEN(TOKEN_BYTES, TOKEN_ENCODING) == TOKEN_SIZE, "token size");
_Static_assert(2 * crypto_generichash_BYTES + 1 == DIGEST_SIZE, "digest size");

void token_new(char out[TOKEN_SIZE]) {
    unsigned char bytes[TOKEN_BYTES];
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2base64(out, TOKEN_SIZE, bytes, sizeof bytes, TOKEN_ENCODING);
}

void token_copy(const char *presented, char out[TOKEN_SIZE]) {
    out[0] = '\0';
    if (presented && strlen(presented) == TOKEN_SIZE - 1) {
        memcpy(out, presented, TOKEN_SIZE);
    }
}

void digest_of(const void *bytes, size_t length, char out[DIGEST_SIZE]) {
    unsigned char hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, bytes, length, NULL, 0);
    sodium_bin2hex(out, DIGEST_SIZE, hash, sizeof hash);
}

void digest_of_text(const char *text, char out[DIGEST_SIZE]) {
    digest_of(text, strlen(text), out);
}

bool digest_equal(const char first[DIGEST_SIZE], const char second[DIGEST_SIZE]) {
    return sodium_memcmp(first, second, DIGEST_SIZE) == 0;
}

void table_id_new(char out[TABLE_ID_SIZE]) {
    /* No characters that are easily mistaken for each other. */
    static const char alphabet[] = "23456789abcdefghjkmnpqrstuvwxyz";
    for (int i = 0; i < TABLE_ID_SIZE - 1; i++) {
        out[i] = alphabet[randombytes_uniform(sizeof alphabet - 1)];
    }
    out[TABLE_ID_SIZE - 1] = '\0';
}

rd_rng secret_rng(void) {
    rd_rng rng;
    randombytes_buf(&rng, sizeof rng);
    return rng;
}

uint64_t secret_seed(void) {
    uint64_t seed = 0;
    randombytes_buf(&seed, sizeof seed);
    return seed;
}
