// A libFuzzer target for certificates: the reader, then the checkers. Any input may be refused. One
// that is accepted must name the class that the search proves for its pattern.
//
//   build-address/fuzz_certificate -max_total_time=600
//       build-address/tests/fuzz/certificate tests/certificates/samples

#include <cstdint>
#include <cstdlib>
#include <iostream>

#include "tools/report/export.hpp"

namespace lifefate {
namespace {

// A few digits can ask for any amount of work.
constexpr double kSeconds = 0.5;

std::optional<Verdict> accepted(Solver& solver, std::string bytes) {
  const Budget budget{{.seconds = kSeconds}};
  try {
    return verify_file(solver, std::move(bytes), {}, false, budget).verdict;
  } catch (const InputError&) {
    return std::nullopt;
  } catch (const Refuted&) {
    return std::nullopt;
  } catch (const BudgetError&) {
    return std::nullopt;
  }
}

void fuzz(std::string bytes) {
  Solver solver{{.threads = 1}};
  const std::optional<Verdict> verdict = accepted(solver, std::move(bytes));
  if (!verdict) return;
  const Verdict found =
      solver.classify(verdict->verified.value().pattern(), {}, Budget{{.seconds = kSeconds}});
  const Fate& claimed = verdict->fate();
  const bool is_unsorted_growth = claimed.kind == FateClass::kLinearGrowth && !claimed.growth;
  if (found.unknown || is_unsorted_growth || found.fate().kind == claimed.kind) return;
  std::cerr << "accepted as " << name_of(claimed.kind) << ", proved to be "
            << name_of(found.fate().kind) << '\n';
  std::abort();
}

}  // namespace
}  // namespace lifefate

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  lifefate::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
