#include "formats/json/strict_json.hpp"

#include <set>
#include <vector>

#include "engine/numbers/big_int.hpp"
#include "engine/platform/ascii.hpp"
#include "engine/platform/errors.hpp"
#include "engine/platform/limits.hpp"
#include "formats/read/content.hpp"
#include "formats/read/encoding.hpp"

namespace lifefate {
namespace {

// The library's own callback for this takes quadratic time on a long array of objects.
class JsonGuard final : public nlohmann::json::json_sax_t {
 public:
  JsonGuard(const std::string& kind, const Budget& budget) : kind_{kind}, ticker_{budget} {}

  [[nodiscard]] std::size_t values() const { return values_; }

  bool null() override { return count(); }
  bool boolean(bool) override { return count(); }
  bool number_integer(number_integer_t) override { return count(); }
  bool number_unsigned(number_unsigned_t) override { return count(); }
  bool number_float(number_float_t, const string_t&) override { return count(); }
  bool string(string_t&) override { return count(); }
  bool binary(binary_t&) override { return count(); }
  bool start_object(std::size_t) override { return open(); }
  bool start_array(std::size_t) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (keys_.back().insert(name).second) return true;
    throw InputError{"the key " + excerpt(name) + " is given twice"};
  }

  bool parse_error(std::size_t, const std::string&,
                   const nlohmann::json::exception& error) override {
    constexpr std::size_t kLongestCause = 200;
    const std::string_view cause = error.what();
    throw InputError{"not a " + kind_ + ": " +
                     std::string{cause.substr(cause.find(' ') + 1, kLongestCause)}};
  }

 private:
  bool count() {
    ticker_.tick();
    if (++values_ <= limits::kJsonValues) return true;
    throw InputError{"too large: the limit is " + grouped(limits::kJsonValues) + " JSON values"};
  }
  bool open() {
    keys_.emplace_back();
    if (keys_.size() <= limits::kJsonDepth) return count();
    throw InputError{"nested too deeply: the limit is " + grouped(limits::kJsonDepth) + " levels"};
  }
  bool close() {
    keys_.pop_back();
    return true;
  }

  const std::string& kind_;
  BudgetTicker ticker_;
  std::size_t values_ = 0;
  std::vector<std::set<std::string>> keys_;
};

}  // namespace

nlohmann::json parse_strictly(std::string bytes, const std::string& kind, const Budget& budget) {
  constexpr std::size_t kBytesPerValue = 128;
  const std::string text = decode_text(inflated(std::move(bytes), budget), budget);
  // The parser would take it for the end.
  if (text.find('\0') != std::string::npos)
    throw InputError{"not a " + kind + ": it has a null byte"};
  JsonGuard guard{kind, budget};
  nlohmann::json::sax_parse(text, &guard);
  budget.require_memory(text.size() + guard.values() * kBytesPerValue);
  return nlohmann::json::parse(text);
}

}  // namespace lifefate
