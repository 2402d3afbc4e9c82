#pragma once

#include <cstdint>

namespace lifefate {

/// Lets a socket have the port of a server that has just ended, but not that of one that runs.
void allow_restart_on_port(std::intptr_t socket);

}  // namespace lifefate
