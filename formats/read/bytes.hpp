#pragma once

#include <filesystem>
#include <string>

#include "formats/descriptor.hpp"

namespace lifefate {

/// A file, pipe or device to read. Waiting for it obeys the budget. Failures throw InputError.
class InputStream {
 public:
  /// Standard input.
  InputStream();
  explicit InputStream(const std::filesystem::path& file);

  /// Appends what has arrived, at least a byte. False at the end.
  bool read_some(std::string& bytes, const Budget& budget);
  /// Everything, up to the limit on a file's size.
  [[nodiscard]] std::string read_all(const Budget& budget);

 private:
  Descriptor descriptor_;
};

/// The content of gzip data, however often it was compressed. Other bytes pass through.
[[nodiscard]] std::string inflated(std::string bytes, const Budget& budget);

}  // namespace lifefate
