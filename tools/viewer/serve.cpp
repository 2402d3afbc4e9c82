#include "tools/viewer/serve.hpp"

#include <dlfcn.h>

#include <filesystem>
#include <system_error>

#include "engine/platform/errors.hpp"

namespace lifefate {
namespace {

// Beside the program in a build folder, and under the same prefix once installed.
std::filesystem::path http_module() {
  constexpr const char* kName = "lifefate-http.so";
  const std::filesystem::path folder = std::filesystem::canonical("/proc/self/exe").parent_path();
  return exists(folder / kName) ? folder / kName : folder.parent_path() / "lib/lifefate" / kName;
}

}  // namespace

void serve(const Listener& listener) {
  void* const module = dlopen(http_module().c_str(), RTLD_NOW);
  void* const entry = module == nullptr ? nullptr : dlsym(module, "lifefate_listen");
  if (entry == nullptr) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): glibc keeps the message for each thread.
    throw InputError{std::string{"can't load the viewer's server: "} + dlerror()};
  }
  if (const int error = reinterpret_cast<decltype(&lifefate_listen)>(entry)(listener); error != 0) {
    throw InputError{"can't serve on port " + std::to_string(listener.port) + ": " +
                     std::generic_category().message(error) + "; choose another --port"};
  }
}

}  // namespace lifefate
