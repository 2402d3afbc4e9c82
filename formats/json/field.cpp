#include "formats/json/field.hpp"

#include "engine/numbers/count.hpp"
#include "engine/platform/ascii.hpp"

namespace lifefate {

Field Field::child(const nlohmann::json& value, std::string path) const {
  budget_->check();
  Field field{value, "", *budget_};
  field.path_ = std::move(path);
  field.is_root_ = false;
  return field;
}

Field Field::operator[](const std::string& key) const {
  if (!value_->is_object()) fail("an object is expected");
  if (!value_->contains(key)) fail(excerpt(key) + " is missing");
  constexpr std::size_t kLongestName = 64;  // Every value below gets a copy.
  return child(value_->at(key), (is_root_ ? "" : path_ + ".") + key.substr(0, kLongestName));
}

std::vector<Field> Field::items() const {
  if (!value_->is_array()) fail("a list is expected");
  std::vector<Field> items;
  items.reserve(value_->size());
  for (const nlohmann::json& item : *value_) {
    items.push_back(child(item, path_ + "[" + std::to_string(items.size()) + "]"));
  }
  return items;
}

std::vector<std::string> Field::keys() const {
  if (!value_->is_object()) fail("an object is expected");
  std::vector<std::string> keys;
  for (const auto& item : value_->items()) keys.push_back(item.key());
  return keys;
}

const std::string& Field::text() const {
  if (!value_->is_string()) fail("a string is expected");
  return value_->get_ref<const std::string&>();
}

BigInt Field::integer() const {
  std::optional<BigInt> number = parsed(parse_integer);
  if (!number) fail(excerpt(text()) + " is not a whole number");
  return std::move(*number);
}

}  // namespace lifefate
