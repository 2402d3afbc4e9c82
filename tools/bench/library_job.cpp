// One job of sweep.py through the installed library: library_job VERB INPUT [ARGUMENT]
// It prints the seconds that the job took, loading included.

#include <fmt/format.h>

#include <chrono>
#include <string>
#include <vector>

#include "lifefate/lifefate.hpp"

namespace {

void do_job(const std::string& verb, const std::string& input, const std::string& argument) {
  lifefate::Engine engine{1};
  lifefate::Pattern pattern = lifefate::Pattern::load(input);
  if (verb == "run") pattern = engine.advance(pattern, lifefate::Integer{argument});
  if (verb == "rewind") pattern = engine.rewind(pattern, lifefate::Integer{argument});
  if (verb == "find") (void)engine.find(lifefate::Pattern::load(argument), pattern);
  if (verb == "classify") (void)engine.classify(pattern);
  if (verb == "stats") (void)engine.classify_with_statistics(pattern);
  if (verb == "convert") pattern.save(argument);
  if (verb == "compare") (void)(pattern == lifefate::Pattern::load(argument));
  if (verb == "trace") engine.trace(pattern, lifefate::Integer{argument}, [](const auto&) {});
}

}  // namespace

int main(int count, char** words) try {
  std::vector<std::string> arguments{words, words + count};
  arguments.resize(4);
  const auto start = std::chrono::steady_clock::now();
  do_job(arguments[1], arguments[2], arguments[3]);
  fmt::print("{}\n",
             std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count());
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
