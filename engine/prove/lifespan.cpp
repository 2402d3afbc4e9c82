#include "engine/prove/lifespan.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "engine/prove/period_trial.hpp"
#include "engine/verify/final_paths.hpp"

namespace lifefate {
namespace {

// A generation after `from`, or `from` itself, that is on the paths where the one before isn't.
BigInt arrival_on(const FinalPaths& paths, Trajectory& trajectory, const BigInt& from) {
  if (paths.hold_at(from)) return from;
  // Each look at a large pattern is dear, and one that was built is seldom more than a spark off.
  if (is_large(trajectory.at(from)) && paths.hold_at(from + 1)) return from + 1;
  // The generations that have been run already narrow it down for free.
  std::vector<BigInt> known = trajectory.remembered();
  std::erase_if(known,
                [&](const BigInt& each) { return each <= from || each >= paths.proved_from(); });
  const auto on_paths =
      std::ranges::partition_point(known, [&](const BigInt& each) { return !paths.hold_at(each); });
  const BigInt off = on_paths == known.begin() ? from : *std::prev(on_paths);
  return first_generation_where(
      off, on_paths == known.end() ? paths.proved_from() : *on_paths,
      [&](const BigInt& generation) { return generation != off && paths.hold_at(generation); });
}

}  // namespace

// An arrival is the lifespan unless the movers disturb each other later, and then the search starts
// again there.
void find_lifespan(Checker& checker) {
  const FinalPaths paths{checker.trajectory(), checker.verified().value().proof()};
  for (BigInt from;;) {
    const BigInt arrival = arrival_on(paths, checker.trajectory(), from);
    try {
      return checker.check_lifespan(arrival);
    } catch (const Refuted&) {
      from = paths.first_disturbance(arrival).value();
    }
  }
}

}  // namespace lifefate
