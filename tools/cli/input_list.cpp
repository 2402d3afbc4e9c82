#include "tools/cli/input_list.hpp"

#include "engine/platform/ascii.hpp"
#include "engine/platform/errors.hpp"
#include "formats/read/content.hpp"
#include "formats/read/encoding.hpp"

namespace lifefate {

void for_each_listed_input(const std::string& file, const Budget& budget,
                           const std::function<void(const std::string&)>& visit) {
  naming_file(file == "-" ? "stdin" : file, [&] {
    InputStream stream = file == "-" ? InputStream{} : InputStream{file};
    std::string pending;
    bool has_more = stream.read_some(pending, budget);
    if (is_wide_text(pending) || pending.starts_with('\x1f')) {
      pending = inflated(pending + stream.read_all(budget), budget);
      has_more = false;
    }
    pending = decode_text(std::move(pending), budget);

    for (std::size_t start = 0, searched = 0; has_more || start < pending.size();) {
      std::size_t end = pending.find_first_of("\r\n", searched);
      if (end == std::string::npos && has_more) {
        pending.erase(0, std::exchange(start, 0));
        searched = pending.size();
        has_more = stream.read_some(pending, budget);
        continue;
      }
      end = std::min(end, pending.size());
      const std::string input{trim(std::string_view{pending}.substr(start, end - start))};
      searched = start = end + 1;
      if (input == "-" && file == "-")
        throw InputError{"the list is on stdin, so no pattern can be"};
      if (!input.empty()) visit(input);
    }
  });
}

}  // namespace lifefate
