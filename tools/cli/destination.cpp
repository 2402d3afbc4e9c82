#include "tools/cli/destination.hpp"

#include <utility>

#include "tools/report/export.hpp"

namespace lifefate {
namespace {

Format format_for(const std::string& path, Invocation& invocation) {
  if (path.empty()) throw UsageError{"-o needs a file's name, or - for stdout"};
  if (const auto chosen = invocation.arguments().format) return *chosen;
  if (const auto implied = format_of_file(path)) return *implied;
  const std::string extension = extension_of(path);
  for (const char* const picture : {".png", ".gif", ".jpg", ".jpeg", ".svg"}) {
    if (extension != picture) continue;
    throw UsageError{"-o " + path + ": 'lifefate render' makes pictures, and 'trace' plots"};
  }
  if (!extension.empty() && extension != ".gz" && extension != ".txt" && !is_stream(path)) {
    invocation.console().warn(path + ": no format has this extension, so it gets RLE; see --to");
  }
  return Format::kRle;
}

}  // namespace

Destination::Destination(Invocation& invocation, std::string path)
    : invocation_{invocation}, path_{std::move(path)}, format_{format_for(path_, invocation)} {}

bool Destination::is_resumable() const {
  return lifefate::is_resumable(format_) && !is_stream(path_);
}

void Destination::check(const Pattern& input) const {
  OutputFile::check_writable(path_);
  refuse_lossy_replacement(input, path_, format_);
}

void Destination::save(const Pattern& pattern, const Budget& budget,
                       const std::optional<Box>& frame) const {
  SaveOptions options = save_options(invocation_.solver(), format_, budget);
  options.frame = frame;
  options.warn = invocation_.warner();
  invocation_.console().clear_progress();
  lifefate::save(pattern, path_, options, budget);
}

std::optional<Destination> destination_of(Invocation& invocation) {
  const Arguments& arguments = invocation.arguments();
  if (!arguments.output) {
    if (arguments.format) throw UsageError{"--to needs -o FILE, or -o - for stdout"};
    return std::nullopt;
  }
  if (invocation.has_many_inputs()) throw UsageError{"-o takes the pattern of just one INPUT"};
  Destination destination{invocation, *arguments.output};
  if (arguments.checkpoint && !destination.is_resumable()) {
    throw UsageError{"--checkpoint needs an RLE or Macrocell file, which keep the generation"};
  }
  return destination;
}

}  // namespace lifefate
