/* TCP connections for short messages. */
#pragma once

#include "base/fault.h"

/* Connects to "HOST:PORT", "[HOST]:PORT" or "HOST" by the deadline, which is of `timer_now_ms`.
 * While the port is closed it tries again, since the server may be starting. The socket never
 * blocks. */
MUST_CHECK dmk_status tcp_connect(int *socket_out, struct span address, int default_port,
                                  int64_t deadline_ms, struct fault *fault);
