#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "engine/numbers/big_int.hpp"
#include "engine/platform/budget.hpp"
#include "engine/platform/errors.hpp"

namespace lifefate {

/// A value of a JSON file, with the path that messages call it by. Failures throw InputError.
class Field {
 public:
  /// The whole file, which should be a `kind`, such as "certificate".
  Field(const nlohmann::json& value, const std::string& kind, const Budget& budget)
      : value_{&value}, path_{"not a " + kind}, budget_{&budget} {}

  [[noreturn]] void fail(const std::string& cause) const { throw InputError{path_ + ": " + cause}; }

  [[nodiscard]] const nlohmann::json& json() const { return *value_; }
  [[nodiscard]] const Budget& budget() const { return *budget_; }
  [[nodiscard]] bool has(const char* key) const { return value_->contains(key); }

  [[nodiscard]] Field operator[](const std::string& key) const;
  [[nodiscard]] std::vector<Field> items() const;
  [[nodiscard]] std::vector<std::string> keys() const;
  [[nodiscard]] const std::string& text() const;
  /// From a decimal string.
  [[nodiscard]] BigInt integer() const;

  /// Runs `read` on the text, and makes its complaints name this field.
  template <class Read>
  [[nodiscard]] auto parsed(const Read& read) const {
    const std::string& content = text();
    try {
      return read(content);
    } catch (const InputError& error) {
      fail(error.what());
    } catch (const UsageError& error) {
      fail(error.what());
    }
  }

 private:
  [[nodiscard]] Field child(const nlohmann::json& value, std::string path) const;

  const nlohmann::json* value_;
  std::string path_;
  const Budget* budget_;
  bool is_root_ = true;
};

}  // namespace lifefate
