#include "tools/report/table.hpp"

#include <algorithm>

namespace lifefate {

std::string aligned(const std::vector<TableRow>& rows, std::string_view alignment,
                    std::string_view indent) {
  std::vector<std::size_t> widths(alignment.size());
  for (const TableRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const TableRow& row : rows) {
    text += indent;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - row[i].size(), ' ');
      text += (alignment[i] == 'r' ? padding + row[i] : row[i] + padding) + "  ";
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace lifefate
