#include "formats/read/bytes.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>

#include "engine/platform/errors.hpp"
#include "engine/platform/limits.hpp"

namespace lifefate {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{1} << 16U;
constexpr std::string_view kGzipMagic = "\x1f\x8b";

void make_space(std::string& bytes, std::size_t added, const Budget& budget) {
  const std::size_t size = bytes.size() + added;
  if (size > limits::kFileBytes) {
    throw InputError{"too large: the limit is " + std::to_string(limits::kFileBytes >> 30U) +
                     " GiB of text; save a pattern this big as Macrocell (.mc)"};
  }
  if (size <= bytes.capacity()) return;
  if (size > 16 * kChunkBytes) budget.require_memory(size);
  // Copied in pieces, so that a large move can be interrupted.
  std::string larger;
  larger.reserve(std::max(size, 2 * bytes.size()));
  for (std::size_t start = 0; start < bytes.size(); start += 64 * kChunkBytes) {
    budget.check();
    larger.append(bytes, start, 64 * kChunkBytes);
  }
  bytes.swap(larger);
}

std::string inflated_once(std::string_view packed, const Budget& budget) {
  z_stream stream{};
  constexpr int kGzipWindow = 16 + MAX_WBITS;
  if (inflateInit2(&stream, kGzipWindow) != Z_OK) throw std::bad_alloc{};
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer{&stream, inflateEnd};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());

  std::string bytes;
  std::array<char, kChunkBytes> chunk;
  for (;;) {
    budget.check();
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = kChunkBytes;
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) throw InputError{"the gzip data is truncated"};
    if (status != Z_OK && status != Z_STREAM_END) throw InputError{"the gzip data is corrupt"};
    make_space(bytes, kChunkBytes - stream.avail_out, budget);
    bytes.append(chunk.data(), kChunkBytes - stream.avail_out);
    if (status == Z_OK) continue;
    // Padding may follow, or another member.
    const std::string_view rest = packed.substr(packed.size() - stream.avail_in);
    if (rest.find_first_not_of(std::string_view{"\0\r\n", 3}) == std::string_view::npos) break;
    inflateReset(&stream);
  }
  return bytes;
}

}  // namespace

InputStream::InputStream() : descriptor_{STDIN_FILENO} {}

// Opening a named pipe would otherwise block, deaf to the budget, until it has a writer.
InputStream::InputStream(const std::filesystem::path& file)
    : descriptor_{open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)} {
  if (!descriptor_.is_open()) throw InputError{"can't be read: " + last_system_error()};
}

bool InputStream::read_some(std::string& bytes, const Budget& budget) {
  std::array<char, kChunkBytes> chunk;
  for (;;) {
    descriptor_.wait_for(POLLIN, budget);
    const ssize_t count = read(descriptor_.number(), chunk.data(), chunk.size());
    if (count < 0 && (errno == EINTR || errno == EAGAIN)) continue;
    if (count < 0) throw InputError{"can't be read: " + last_system_error()};
    make_space(bytes, static_cast<std::size_t>(count), budget);
    bytes.append(chunk.data(), static_cast<std::size_t>(count));
    return count > 0;
  }
}

std::string InputStream::read_all(const Budget& budget) {
  std::string bytes;
  if (struct stat status{}; fstat(descriptor_.number(), &status) == 0 && S_ISREG(status.st_mode)) {
    make_space(bytes, static_cast<std::size_t>(status.st_size), budget);
  }
  while (read_some(bytes, budget)) {
  }
  return bytes;
}

std::string inflated(std::string bytes, const Budget& budget) {
  for (int layer = 0; bytes.starts_with(kGzipMagic); ++layer) {
    if (layer == limits::kGzipLayers) {
      throw InputError{"too many layers of gzip: the limit is " +
                       std::to_string(limits::kGzipLayers) + "; unpack it first"};
    }
    bytes = inflated_once(bytes, budget);
  }
  return bytes;
}

}  // namespace lifefate
