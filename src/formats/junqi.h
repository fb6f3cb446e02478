/* The files of QQ's four-player Junqi: .jql for a setup and .jgs for a game. */
#ifndef FORMATS_JUNQI_H
#define FORMATS_JUNQI_H

#include "record/buffer.h"
#include "redoubt/record.h"

/* The game that a .jql is for, where the caller has none in mind. */
#define JQL_USUAL_GAME "luzhanqi"

enum { JUNQI_BLOCK_SIZE = 30 };

/* Reads a setup block: six rows of five, front row first, as their owner sees them. */
rd_status junqi_read_block(const uint8_t block[JUNQI_BLOCK_SIZE], const rd_rules *rules,
                           rd_seat seat, rd_setup *out, rd_error *err);

bool jql_detect(span data);
rd_status jql_read(span data, const rd_rules *rules, rd_seat seat, rd_setup *out, rd_error *err);
rd_status jql_write(const rd_rules *rules, rd_seat seat, const rd_setup *setup, record_buffer *out,
                    rd_error *err);

bool jgs_detect(span data);

/* Players' names and accounts are personal, and are not read. *out may be set on any failure. */
rd_status jgs_read(span data, rd_record **out, rd_error *err);

#endif
