#include "formats/load.hpp"
#include "formats/printable.hpp"
#include "formats/write/output_file.hpp"
#include "tools/python/binding.hpp"
#include "tools/python/long_call.hpp"
#include "tools/render/film.hpp"
#include "tools/report/export.hpp"

namespace lifefate {
namespace {

using Warnings = std::vector<std::string>;
using MaybeText = std::optional<std::string>;

Warn collect_in(Warnings& warnings) {
  return [&warnings](const std::string& warning) { warnings.push_back(as_utf8(warning)); };
}

template <class Read>
auto loader(Read read) {
  return [read](const std::string& source, const MaybeText& rule) {
    return long_call([&](const Budget& budget) {
      Warnings warnings;
      LoadOptions options{.warn = collect_in(warnings)};
      if (rule) options.rule = Rule::parse(*rule);
      Pattern pattern = read(source, options, budget);
      return std::pair{std::move(pattern), std::move(warnings)};
    });
  };
}

Warnings save_pattern(const Pattern& pattern, const std::string& path, const MaybeText& format) {
  return long_call([&](const Budget& budget) {
    Warnings warnings;
    SaveOptions options =
        save_options(format ? format_named(*format) : format_for_saving(path), budget);
    options.warn = collect_in(warnings);
    save(pattern, path, options, budget);
    return warnings;
  });
}

py::bytes encode_pattern(const Pattern& pattern, const std::string& format) {
  return long_call([&](const Budget& budget) {
    if (format == "png") return render_png(pattern, {}, budget);
    if (format != "gif")
      return to_text(pattern, save_options(format_named(format), budget), budget);
    std::string bytes;
    Universe universe;
    Film{universe, pattern, {}, budget}.write_gif([&](std::string_view more) { bytes += more; });
    return bytes;
  });
}

void replace_file(const std::string& path, const std::string& bytes) {
  run_released(std::nullopt, [&](const Budget& budget) {
    OutputFile file{path, budget};
    file.write(bytes);
    file.commit();
  });
}

}  // namespace

void bind_files(py::module_& module) {
  module.def("load_input", loader(load_input));
  module.def("load_file", loader(load_file));
  module.def("load_bytes",
             loader([](const std::string& bytes, const LoadOptions& options, const Budget& budget) {
               return load_bytes(bytes, "the text", options, budget);
             }));
  module.def("save", save_pattern);
  module.def("encode", encode_pattern);
  module.def("replace_file", replace_file);
}

}  // namespace lifefate
