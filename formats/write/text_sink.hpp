#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "engine/platform/budget.hpp"

struct z_stream_s;

namespace lifefate {

/// Takes a long text piece by piece.
using Deliver = std::function<void(std::string_view bytes)>;

/// Lets `text` grow only within the budget. It refers to both.
[[nodiscard]] Deliver appending_to(std::string& text, const Budget& budget);

/// Collects a writer's text and hands it on in large pieces, compressed if asked. Throws InputError
/// rather than pass the limit on a file's size, past which the file would not open again. It checks
/// the budget at each piece, on behalf of every writer.
class TextSink {
 public:
  TextSink(Deliver deliver, bool gzip, const Budget& budget);
  TextSink(const TextSink&) = delete;
  TextSink& operator=(const TextSink&) = delete;
  ~TextSink();

  TextSink& operator<<(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= kBufferBytes) flush(false);
    return *this;
  }
  TextSink& operator<<(char c) { return *this << std::string_view{&c, 1}; }

  void finish() { flush(true); }

 private:
  static constexpr std::size_t kBufferBytes = std::size_t{1} << 16U;

  void flush(bool is_last);

  Deliver deliver_;
  const Budget& budget_;
  std::string buffer_;
  std::size_t total_bytes_ = 0;
  std::unique_ptr<z_stream_s> deflater_;
};

}  // namespace lifefate
