/* Opening the page for whoever started the server. */
#ifndef SERVER_DESKTOP_H
#define SERVER_DESKTOP_H

/* Does not wait for the browser. Does nothing where there is no desktop. */
void desktop_open(const char *url);

#endif
