/* For readers, which make the rules of the record that they give. */
#ifndef RECORD_ADOPT_H
#define RECORD_ADOPT_H

#include "redoubt/record.h"

/* The same as rd_record_new, but the record takes over the rules, and frees them on failure too. */
rd_status record_adopt(rd_rules *rules, rd_record **out);

#endif
