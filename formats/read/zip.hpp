#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/platform/budget.hpp"

namespace lifefate {

[[nodiscard]] inline bool is_zip(std::string_view start) {
  return start.starts_with("PK\3\4") || start.starts_with("PK\5\6");
}

/// A zip archive in memory, read by minizip. Failures throw InputError.
class Zip {
 public:
  struct Member {
    std::string name;
    std::uint64_t size;
    std::uint64_t offset;  ///< Of its entry in the directory.
    bool is_encrypted;
  };

  /// `bytes` must outlive it. Together its members keep to the limit on a file's size.
  Zip(std::string_view bytes, const Budget& budget);
  Zip(const Zip&) = delete;
  Zip& operator=(const Zip&) = delete;
  ~Zip() = default;

  /// Its files, sorted by name.
  [[nodiscard]] const std::vector<Member>& members() const { return members_; }
  [[nodiscard]] std::string read(const Member& member);

 private:
  void* open();

  std::string_view bytes_;
  std::uint64_t place_ = 0;
  const Budget& budget_;
  std::unique_ptr<void, int (*)(void*)> archive_;
  std::vector<Member> members_;
};

}  // namespace lifefate
