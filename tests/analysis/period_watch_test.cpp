#include "engine/periods/period_watch.hpp"

#include "formats/load.hpp"
#include "tests/support/catch.hpp"

namespace lifefate {
namespace {

PeriodWatch watched(const std::string& input, int step, int frames, int sightings = 1) {
  const Pattern pattern = load_input(input);
  Universe universe;
  const Budget budget;
  const Timeline timeline{universe, pattern.rule, budget};
  PeriodWatch watch;
  for (Moment frame{0, pattern.cells}; frames-- > 0; frame = timeline.advance(frame, step)) {
    for (int i = 0; i < sightings; ++i) watch.see(timeline, frame);
  }
  return watch;
}

}  // namespace

TEST_CASE("A watch gives the least period and the exact end, whatever the step") {
  const int step = GENERATE(1, 2, 7, 64, 1000);
  CAPTURE(step);
  CHECK(watched("diehard", step, 140).still_since() == 130);
  CHECK(watched("4o!", step, 5).still_since() == 2);
  CHECK(watched("4o!", step, 5, 2).still_since() == 2);
  CHECK(watched("block", step, 2).still_since() == 0);
  const PeriodWatch oscillator = watched("pentadecathlon", step, 16);
  CHECK(oscillator.repeat().value().period == 15);
  CHECK_FALSE(oscillator.still_since());
  CHECK(watched("glider", step, 5).repeat().value().displacement == Point{1, 1});
  CHECK_FALSE(watched("gosper-gun", step, 70).repeat());
}

}  // namespace lifefate
