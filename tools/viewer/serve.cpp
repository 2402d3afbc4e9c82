#include "tools/viewer/serve.hpp"

#include <algorithm>
#include <system_error>

#include "engine/platform/errors.hpp"
#include "engine/platform/modules.hpp"
#include "engine/platform/sockets.hpp"
#include "engine/platform/system_threads.hpp"

namespace lifefate {
namespace {

// A browser holds up to six connections open. Each has a thread to itself, and another accepts
// them.
unsigned affordable_connections() {
  constexpr unsigned kLeastThreads = 7;
  constexpr unsigned kUsualThreads = 33;
  constexpr unsigned kLeftForWork = 3;
  const unsigned threads = startable_threads(kUsualThreads + kLeftForWork);
  if (threads < kLeastThreads) {
    throw InputError{"the viewer needs " + std::to_string(kLeastThreads) +
                     " threads, and the limits on memory and processes allow " +
                     std::to_string(threads) + "; see 'ulimit -a'"};
  }
  return std::max(threads - kLeftForWork, kLeastThreads) - 1;
}

}  // namespace

void serve(const Listener& listener) {
  const auto listen = reinterpret_cast<decltype(&lifefate_listen)>(
      function_of_module("lifefate-http", "lifefate_listen"));
  if (const int error = listen(listener, affordable_connections(), allow_restart_on_port)) {
    throw InputError{"can't serve on port " + std::to_string(listener.ports.front()) + ": " +
                     std::generic_category().message(error) + "; choose another --port"};
  }
}

}  // namespace lifefate
