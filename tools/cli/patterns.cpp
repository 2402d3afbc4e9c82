#include "formats/builtin.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/invocation.hpp"
#include "tools/report/json.hpp"
#include "tools/report/table.hpp"
#include "tools/report/text.hpp"

namespace lifefate {

void patterns_command(Invocation& invocation) {
  std::vector<TableRow> rows;
  for (const std::string_view name : builtin_names()) {
    const Pattern pattern = load_builtin(name);
    if (invocation.arguments().json) invocation.console().print(builtin_json(name, pattern) + "\n");
    rows.push_back({std::string{name}, grouped(pattern.cells.population()) + " cells",
                    pattern.notes.comments.front()});
  }
  if (!invocation.arguments().json) invocation.console().print(aligned(rows, "lrl"));
}

}  // namespace lifefate
