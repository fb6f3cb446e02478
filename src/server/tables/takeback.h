/* Taking moves back by consent. Whether that is allowed is decided from a spectator's view alone,
 * so a refusal tells nobody anything. */
#ifndef SERVER_TAKEBACK_H
#define SERVER_TAKEBACK_H

#include "server/tables/table_order.h"

order_handler takeback_offer, takeback_decline;

#endif
