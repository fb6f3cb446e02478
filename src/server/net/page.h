/* The page's files, which are compiled into the program. */
#ifndef SERVER_PAGE_H
#define SERVER_PAGE_H

#include "server/net/http.h"

typedef struct page page;

page *page_new(void);
void page_free(page *self); /* Accepts NULL. */

/* A path with no dot is one of the page's own routes, and gets index.html. False, with nothing
 * sent, if there is no such file. */
bool page_serve(page *self, http_request *request);

#endif
