#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace lifefate {

/// The layout of `--help`. The man page and the completion read it, and CLI11's own differs from
/// release to release.
class HelpLayout : public CLI::Formatter {
 public:
  std::string make_help(const CLI::App* app, std::string name,
                        CLI::AppFormatMode /*mode*/) const override {
    std::string usage = "Usage: " + name + " [OPTIONS]";
    std::string positionals;
    std::string options;
    std::string commands;
    for (const CLI::Option* const option : app->get_options()) {
      if (option->get_group().empty()) continue;
      const bool is_positional = option->get_positional();
      if (is_positional) usage += " " + make_option_usage(option);
      (is_positional ? positionals : options) +=
          row(make_option_name(option, is_positional) + make_option_opts(option),
              option->get_description());
    }
    for (const CLI::App* const command : app->get_subcommands({})) {
      commands += row(command->get_name(), command->get_description());
    }
    return app->get_description() + "\n" + usage + (commands.empty() ? "\n" : " [COMMAND]\n") +
           section("Positionals", positionals) + section("Options", options) +
           section("Commands", commands) + "\n" + app->get_footer() + "\n";
  }

 private:
  static std::string row(const std::string& term, const std::string& purpose) {
    constexpr std::size_t kColumn = 32;
    const std::string left = "  " + term;
    // Two spaces at least tell the term from its purpose.
    const std::string gap = left.size() + 2 <= kColumn ? std::string(kColumn - left.size(), ' ')
                                                       : "\n" + std::string(kColumn, ' ');
    return left + gap + purpose + "\n";
  }

  static std::string section(const std::string& title, const std::string& rows) {
    return rows.empty() ? "" : "\n" + title + ":\n" + rows;
  }
};

}  // namespace lifefate
