#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "engine/platform/descriptor.hpp"
#include "engine/platform/stream_path.hpp"

namespace lifefate {

/// A file that appears whole or not at all. The bytes go to a temporary file beside it, which
/// `commit` renames over it; until then the old file is untouched. Where the file system allows,
/// the temporary has no name, so not even a kill leaves it behind. Onto a file that is mounted by
/// itself, `commit` copies it. Devices, pipes and `-` (stdout) are written directly. Failures throw
/// FileError.
class OutputFile {
 public:
  OutputFile(const std::string& path, const Budget& budget);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// Throws now what opening `path` would throw later, so that a long run doesn't end in vain.
  static void check_writable(const std::string& path);

  void write(std::string_view bytes);
  void commit();

 private:
  void open_directly(const std::string& path);
  void open_temporary();
  template <class Create>
  void name_temporary(const Create& create);
  [[noreturn]] void fail() const;

  std::string name_;
  const Budget& budget_;
  Descriptor descriptor_;
  std::filesystem::path target_;     // Empty when writing directly.
  std::filesystem::path temporary_;  // Empty while the temporary has no name.
  bool is_mounted_ = false;
};

}  // namespace lifefate
