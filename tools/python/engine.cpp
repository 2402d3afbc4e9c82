#include "engine/analysis/classify.hpp"
#include "tools/python/binding.hpp"
#include "tools/python/long_call.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace lifefate {
namespace {

// The package lends each to one call at a time.
class PythonEngine {
 public:
  Pattern advance(const Pattern& pattern, const BigInt& generations,
                  std::optional<double> seconds) {
    return long_call(
        [&](const Budget& budget) { return universe_.advance(pattern, generations, budget); },
        seconds);
  }

  // As JSON, and in words.
  std::pair<std::string, std::string> classify(const Pattern& pattern,
                                               std::optional<double> seconds,
                                               const std::optional<BigInt>& max_generations,
                                               bool with_objects) {
    const auto work = [&](const Budget& budget) {
      const Fate fate = classifier_.classify(pattern, {max_generations}, budget);
      universe_.forget_if_large();
      return std::pair{fate_json(std::nullopt, pattern.rule, fate, with_objects),
                       without_advice(fate_text(pattern.rule, fate, false))};
    };
    return long_call(work, seconds);
  }

  std::string apgcode(const Pattern& pattern) {
    return long_call([&](const Budget& budget) { return classifier_.apgcode_of(pattern, budget); });
  }

  // For the tests, which count work where they may not time it.
  [[nodiscard]] std::uint64_t work_done() const {
    return universe_.stats().hashlife.results + universe_.stats().tile_visits;
  }

 private:
  Universe universe_{{.threads = 0}};
  Classifier classifier_{universe_};
};

}  // namespace

void bind_engine(py::module_& module) {
  py::class_<PythonEngine>{module, "Engine"}
      .def(py::init())
      .def("advance", &PythonEngine::advance)
      .def("classify", &PythonEngine::classify)
      .def("apgcode", &PythonEngine::apgcode)
      .def("work_done", &PythonEngine::work_done);
}

}  // namespace lifefate
