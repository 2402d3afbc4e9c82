#include "engine/platform/output_file.hpp"
#include "formats/builtin.hpp"
#include "formats/load.hpp"
#include "formats/printable.hpp"
#include "tools/python/binding.hpp"
#include "tools/python/long_call.hpp"

namespace lifefate {
namespace {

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
  module.def("builtin_names", [](const std::vector<std::string>& words) {
    std::vector<std::string> names;
    for (const Builtin* const builtin : builtins_with(words)) names.push_back(builtin->name);
    return names;
  });
  module.def("replace_file", replace_file);
}

}  // namespace lifefate
