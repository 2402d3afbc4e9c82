#include "engine/api/solver.hpp"
#include "formats/printable.hpp"
#include "formats/read/bytes.hpp"
#include "tools/python/binding.hpp"
#include "tools/python/long_call.hpp"
#include "tools/render/encode.hpp"
#include "tools/report/certificate.hpp"
#include "tools/report/export.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace lifefate {
namespace {

// As JSON, and in words.
using FateTexts = std::pair<std::string, std::string>;

FateTexts texts_of(const Verdict& verdict, bool with_objects) {
  return {fate_json(std::nullopt, verdict, with_objects), fate_text(verdict)};
}

// The package lends each to one call at a time.
class PythonEngine {
 public:
  Pattern advance(const Pattern& pattern, const BigInt& generations,
                  std::optional<double> seconds) {
    return long_call(
        [&](const Budget& budget) { return solver_.advance(pattern, generations, budget); },
        seconds);
  }

  FateTexts classify(const Pattern& pattern, std::optional<double> seconds,
                     const std::optional<BigInt>& max_generations,
                     const std::optional<BigInt>& period, bool with_objects, bool is_thorough,
                     const std::optional<std::string>& certificate) {
    const ClassifyOptions options{.max_generations = max_generations,
                                  .details = {.is_thorough = is_thorough || with_objects},
                                  .period = period};
    FateTexts texts;
    const auto work = [&](const Budget& budget) {
      Verdict verdict = solver_.classify(pattern, options, budget);
      solver_.universe().forget_if_large();
      texts = texts_of(verdict, with_objects);
      return verdict;
    };
    const Verdict verdict = long_call(work, seconds);
    if (certificate && verdict.verified) {
      run_released(std::nullopt, [&](const Budget& budget) {
        save_certificate(certificate_of(std::nullopt, verdict, with_objects), *certificate, budget);
      });
    }
    return texts;
  }

  FateTexts verify(const std::string& path, const std::optional<Pattern>& about,
                   std::optional<double> seconds) {
    const auto work = [&](const Budget& budget) {
      const CheckedCertificate checked = naming_file(path, [&] {
        return check_certificate(
            solver_, read_certificate(InputStream{path}.read_all(budget), budget), about, budget);
      });
      solver_.universe().forget_if_large();
      return texts_of(checked.verdict, checked.lists_objects);
    };
    return long_call(work, seconds);
  }

  std::string apgcode(const Pattern& pattern) {
    return long_call([&](const Budget& budget) { return solver_.apgcode_of(pattern, budget); });
  }

  Warnings save(const Pattern& pattern, const std::string& path,
                const std::optional<std::string>& format) {
    return long_call([&](const Budget& budget) {
      Warnings warnings;
      SaveOptions options =
          save_options(solver_, format ? format_named(*format) : format_for_saving(path), budget);
      options.warn = [&](const std::string& warning) { warnings.push_back(as_utf8(warning)); };
      lifefate::save(pattern, path, options, budget);
      return warnings;
    });
  }

  py::bytes encode(const Pattern& pattern, const std::string& format) {
    return long_call(
        [&](const Budget& budget) { return lifefate::encode(solver_, pattern, format, budget); });
  }

  // For the tests, which count work where they may not time it.
  [[nodiscard]] std::uint64_t work_done() {
    const Plane::Stats stats = solver_.universe().stats();
    return stats.hashlife.results + stats.tile_visits;
  }

 private:
  Solver solver_{{.threads = 0}};
};

}  // namespace

void bind_engine(py::module_& module) {
  module.attr("proof_seconds") = kProofSeconds;
  py::class_<PythonEngine>{module, "Engine"}
      .def(py::init())
      .def("advance", &PythonEngine::advance)
      .def("classify", &PythonEngine::classify)
      .def("verify", &PythonEngine::verify)
      .def("apgcode", &PythonEngine::apgcode)
      .def("save", &PythonEngine::save)
      .def("encode", &PythonEngine::encode)
      .def("work_done", &PythonEngine::work_done);
}

}  // namespace lifefate
