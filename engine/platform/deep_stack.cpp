#include "engine/platform/deep_stack.hpp"

#include <pthread.h>

#include <cstddef>
#include <exception>
#include <new>

namespace lifefate {
namespace {

constexpr int kOrdinaryLevels = 256;
constexpr std::size_t kStackPerLevel = 8192;  // Sanitizer builds have large frames.

struct DeepCall {
  const std::function<void()>* work;
  std::exception_ptr error;
};

void* run_deep_call(void* argument) {
  auto& call = *static_cast<DeepCall*>(argument);
  try {
    (*call.work)();
  } catch (...) {
    call.error = std::current_exception();
  }
  return nullptr;
}

}  // namespace

void with_stack_for(int levels, const std::function<void()>& work) {
  if (levels <= kOrdinaryLevels) {
    work();
    return;
  }
  DeepCall call{&work, nullptr};
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, static_cast<std::size_t>(levels) * kStackPerLevel);
  pthread_t thread{};
  const int failure = pthread_create(&thread, &attributes, run_deep_call, &call);
  pthread_attr_destroy(&attributes);
  if (failure != 0) throw std::bad_alloc{};
  pthread_join(thread, nullptr);
  if (call.error) std::rethrow_exception(call.error);
}

}  // namespace lifefate
