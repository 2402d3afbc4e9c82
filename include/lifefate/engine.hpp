#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "lifefate/fate.hpp"
#include "lifefate/pattern.hpp"

#pragma GCC visibility push(default)
namespace lifefate::v1 {

struct Limits {
  std::optional<double> seconds{};
  /// For the whole process. The default is 60% of what the system allows.
  std::optional<std::size_t> memory_bytes{};
  /// The work throws Interrupted soon after this becomes true.
  const std::atomic<bool>* interrupt = nullptr;

  /// The time that the command line gives a proof, and nothing else.
  [[nodiscard]] static Limits for_a_proof();
};

/// What `Engine::find` found.
struct Finding {
  Integer count;
  /// At the generation of the matches, if there are any.
  Pattern pattern;
  /// Those of the first matches, in reading order.
  std::vector<Box> boxes;
};

/// Runs patterns, and remembers results from call to call. One thread at a time may use it.
class Engine {
 public:
  /// Uses at most `threads`. 0 is one for each core.
  explicit Engine(unsigned threads = 0);
  Engine(Engine&& other) noexcept;
  Engine& operator=(Engine&& other) noexcept;
  ~Engine();

  /// Throws LimitError if a limit comes first.
  [[nodiscard]] Pattern advance(const Pattern& pattern, const Integer& generations,
                                const Limits& limits = {});
  /// Calls `visit` with the population after each of the next `generations`. It builds no patterns,
  /// and so is many times faster than a loop over `advance`. `visit` must not use this engine.
  void trace(const Pattern& pattern, const Integer& generations,
             const std::function<void(const Integer& population)>& visit,
             const Limits& limits = {});
  /// Gives `unknown` if a limit comes first. Without a time limit, some patterns never end.
  [[nodiscard]] Fate classify(const Pattern& pattern, const Limits& limits = Limits::for_a_proof());

  /// The same, with `stats` in the JSON and the text.
  [[nodiscard]] Fate classify_with_statistics(const Pattern& pattern,
                                              const Limits& limits = Limits::for_a_proof());

  /// Looks for `part` in any phase and orientation, with no other cell touching it: now, and in up
  /// to `within` more generations until one has a match. It lists at most `listed` boxes.
  [[nodiscard]] Finding find(const Pattern& part, const Pattern& pattern, const Integer& within = 0,
                             std::size_t listed = 10, const Limits& limits = {});

  /// Moves separate periodic objects back along their paths. Throws InputError if a part is not
  /// periodic, or two would have met.
  [[nodiscard]] Pattern rewind(const Pattern& pattern, const Integer& generations,
                               const Limits& limits = {});

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace lifefate::v1
#pragma GCC visibility pop
