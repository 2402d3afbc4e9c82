#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "engine/platform/input_stream.hpp"

namespace lifefate {

/// What an input holds under any layers of gzip, read as it is asked for. Failures throw
/// InputError.
class Content {
 public:
  /// Appends at least a byte, or returns false at the end.
  using Source = std::function<bool(std::string&)>;

  Content(std::string bytes, const Budget& budget);
  /// `stream` must outlive it.
  Content(InputStream& stream, const Budget& budget);

  /// Appends to `bytes` until it has `size` or more. False if the content ends first.
  bool read_until(std::string& bytes, std::size_t size);
  /// Appends all that is left.
  void read_rest(std::string& bytes);
  [[nodiscard]] std::size_t bytes_read() const { return bytes_read_; }

 private:
  void unwrap();

  const Budget& budget_;
  Source source_;
  std::size_t known_size_ = 0;
  std::size_t bytes_read_ = 0;
};

/// The content of gzip data, however often it was compressed. Other bytes pass through.
[[nodiscard]] std::string inflated(std::string bytes, const Budget& budget);

}  // namespace lifefate
