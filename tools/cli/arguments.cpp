#include "tools/cli/arguments.hpp"

#include <CLI/CLI.hpp>
#include <functional>

#include "engine/core/count.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/values.hpp"

namespace lifefate {
namespace {

constexpr const char* kVersion = "lifefate " LIFEFATE_VERSION;
constexpr double kClassifySeconds = 30;

constexpr const char* kInputHelp =
    "a file, - for stdin, a built-in name, soup:TEXT, an apgcode, or an RLE ending in !";

// Declares one command's options, and stores their values in the Arguments.
class Command {
 public:
  Command(CLI::App& program, Arguments& arguments, const std::string& name,
          const std::string& purpose, void (*run)(Invocation&))
      : app_{program.add_subcommand(name, purpose)}, arguments_{arguments} {
    app_->parse_complete_callback([&arguments, run] { arguments.command = run; });
    app_->set_version_flag("--version", kVersion)->group("");
    app_->add_flag("--json", arguments.json, "print one JSON object a line");
    app_->add_flag("-q,--quiet", arguments.quiet, "print no progress, warnings or text report");
  }

  /// An option whose text `parse` turns into `value`.
  template <class Value, class Parse>
  CLI::Option* option(const std::string& names, const std::string& placeholder, Value& value,
                      Parse parse, const std::string& purpose) {
    return add(names, placeholder, purpose,
               [&value, parse](const std::string& text) { value = parse(text); });
  }

  CLI::Option* text_option(const std::string& names, const std::string& placeholder,
                           std::optional<std::string>& value, const std::string& purpose) {
    return option(names, placeholder, value, std::identity{}, purpose);
  }

  CLI::Option* flag(const std::string& names, bool& value, const std::string& purpose) {
    return app_->add_flag(names, value, purpose);
  }

  void many_inputs() {
    app_->add_option("INPUT", arguments_.inputs, kInputHelp)->type_name("");
    text_option("--lines", "FILE", arguments_.lines,
                "read one INPUT a line from FILE, or - for stdin");
  }

  void inputs(int count) {
    app_->add_option("INPUT", arguments_.inputs, kInputHelp)
        ->type_name("")
        ->expected(count)
        ->required();
  }

  void rule() {
    option("--rule", "R", arguments_.rule, Rule::parse,
           "replace the rule, as in B36/S23 or B2-a/S12");
  }

  void rule_and_grid() {
    rule();
    const auto grid_with = [](Grid::Edge edge) {
      return [edge](std::string_view text) {
        const Point size = parse_size(text);
        if (size == Point{}) throw UsageError{"a grid needs a side above 0"};
        return Grid{edge, size.x, size.y};
      };
    };
    option("--torus", "WxH", arguments_.grid, grid_with(Grid::Edge::kWraps), "run on a torus")
        ->excludes(option("--box", "WxH", arguments_.grid, grid_with(Grid::Edge::kDead),
                          "run in a box with a dead border"));
  }

  CLI::Option* output() {
    option("--to", "FORMAT", arguments_.format, format_named,
           "rle, cells, life105, life106, mc, csv or apgcode");
    return text_option("-o,--output", "FILE", arguments_.output,
                       "write the pattern; the extension picks the format, and - is stdout");
  }

  void budgets(const std::string& timeout_help = "give up on an input after this long") {
    option("--timeout", "SECONDS", arguments_.timeout, parse_seconds, timeout_help);
    option("--max-memory", "SIZE", arguments_.max_memory, parse_bytes,
           "cap the memory, as in 500M or 4G (default: 60% of what is allowed)");
    option("--threads", "N", arguments_.threads, parse_threads,
           "use at most N threads (default: all cores)");
    option("--engine", "ENGINE", arguments_.engine, parse_engine,
           "auto, hashlife or tiles; only the speed differs (default: auto)");
  }

  void examples(const std::string& lines) { app_->footer("Examples:\n" + lines); }

 private:
  CLI::Option* add(const std::string& names, const std::string& placeholder,
                   const std::string& purpose, std::function<void(const std::string&)> store) {
    const auto checked = [names, store = std::move(store)](const std::string& text) {
      try {
        store(text);
      } catch (const UsageError& error) {
        throw UsageError{CLI::detail::find_and_replace(names, ",", " or ") + ": " + error.what()};
      }
    };
    return app_->add_option_function<std::string>(names, checked, purpose)->type_name(placeholder);
  }

  CLI::App* app_;
  Arguments& arguments_;
};

void declare_run(CLI::App& program, Arguments& arguments) {
  Command run{program, arguments, "run", "Advance patterns by any number of generations",
              run_command};
  run.many_inputs();
  run.option("-g,--generations", "N", arguments.generations, parse_count,
             "how many, as in 1000, 1e9, 10^30 or 2^64 (default: 0)")
      ->excludes(run.option("--until", "GENERATION", arguments.until, parse_count,
                            "the generation to end on, counting the file's own"));
  CLI::Option* const output = run.output();
  run.option("--checkpoint", "SECONDS", arguments.checkpoint, parse_seconds,
             "save to the output file this often on the way")
      ->needs(output);
  run.rule_and_grid();
  run.budgets();
  run.examples(
      "  lifefate run gosper-gun -g 1e9\n"
      "  lifefate run acorn.rle -g 10^30 -o far.mc\n"
      "  lifefate run 'bo$2bo$3o!' --torus 40x40 -g 100 -o -\n"
      "  lifefate run state.mc --until 2^40 -o state.mc --checkpoint 60");
}

void declare_classify(CLI::App& program, Arguments& arguments) {
  Command classify{program, arguments, "classify", "Prove what becomes of patterns",
                   classify_command};
  classify.many_inputs();
  CLI::Option* const expect =
      classify.option("--expect", "CLASS[:PERIOD]", arguments.expect, parse_expectation,
                      "exit with 1 unless this is the fate");
  classify
      .flag("--strict", arguments.strict,
            "also expect a lifespan of 0 or, for growth, no stray ash")
      ->needs(expect);
  classify.flag("--objects", arguments.objects, "list each object with its place");
  classify.option("--max-generations", "N", arguments.max_generations, parse_count,
                  "give up on an input after this many generations");
  classify.rule_and_grid();
  classify.budgets("give up on an input after this long (default: 30)");
  classify.examples(
      "  lifefate classify acorn\n"
      "  lifefate classify *.rle --json\n"
      "  lifefate classify gosper-gun --expect gun:30 --strict");
}

void declare_search(CLI::App& program, Arguments& arguments) {
  Command search{program, arguments, "search", "Take the census of many random soups",
                 search_command};
  search.option("--soups", "N", arguments.soups, parse_count, "how many")->required();
  search.text_option("--seed", "S", arguments.seed, "soup I is soup:SI (default: a fresh seed)");
  search.option("--first", "I", arguments.first, parse_count,
                "the first soup's number (default: 0)");
  search.option("--max-generations", "N", arguments.max_generations, parse_count,
                "give up on a soup after this many generations (default: 2^32)");
  search.rule();
  search.budgets("stop the search after this long");
  search.examples(
      "  lifefate search --soups 10000\n"
      "  lifefate search --soups 1e6 --seed mine --rule B36/S23 --json");
}

void declare_compare(CLI::App& program, Arguments& arguments) {
  Command compare{program, arguments, "compare",
                  "Tell whether two patterns have the same rule and cells", compare_command};
  compare.inputs(2);
  compare.option("--up-to", "shift|symmetry", arguments.tolerance, parse_tolerance,
                 "ignore the place, or the place and the orientation");
  compare.rule_and_grid();
  compare.budgets("give up after this long");
  compare.examples(
      "  lifefate compare before.rle after.mc\n"
      "  lifefate compare glider '3o$o$bo!' --up-to symmetry");
}

void declare_convert(CLI::App& program, Arguments& arguments) {
  Command convert{program, arguments, "convert", "Rewrite a pattern in another format",
                  convert_command};
  convert.inputs(1);
  convert.output()->required();
  convert.rule_and_grid();
  convert.budgets();
  convert.examples(
      "  lifefate convert glider.cells -o glider.rle\n"
      "  lifefate convert big.rle -o big.mc.gz\n"
      "  lifefate convert pulsar --to apgcode -o -");
}

void declare_random(CLI::App& program, Arguments& arguments) {
  Command random{program, arguments, "random", "Print a random pattern", random_command};
  random.option("WxH", "", arguments.size, parse_size, "its width and height")->required();
  random.option("--density", "P", arguments.density, parse_density,
                "the share of live cells (default: 0.5)");
  random.text_option("--seed", "S", arguments.seed, "any text; one seed gives one pattern");
  random.output();
  random.rule_and_grid();
  random.budgets("give up after this long");
  random.examples(
      "  lifefate random 100x100 --density 0.4 --seed 1 > soup.rle\n"
      "  lifefate random 50x50 | lifefate classify - --torus 50x50");
}

void declare_patterns(CLI::App& program, Arguments& arguments) {
  Command patterns{program, arguments, "patterns", "List the built-in patterns", patterns_command};
  patterns.examples("  lifefate patterns\n  lifefate convert pulsar -o -");
}

}  // namespace

Arguments parse_arguments(int argc, const char* const* argv) {
  Arguments arguments;
  CLI::App program{"Jumps a Game of Life pattern any distance, and proves its fate.", "lifefate"};
  program.set_version_flag("--version", kVersion);
  program.get_formatter()->column_width(32);
  program.get_formatter()->label("SUBCOMMAND", "COMMAND");
  program.group("Commands");
  program.require_subcommand(0, 1);
  for (const auto declare : {declare_run, declare_classify, declare_search, declare_compare,
                             declare_convert, declare_random, declare_patterns}) {
    declare(program, arguments);
  }
  program.footer(
      "Examples:\n"
      "  lifefate run gosper-gun -g 1e9\n"
      "  lifefate classify my-pattern.rle --json\n"
      "  lifefate run --help");

  try {
    program.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    arguments.help = program.help();
    return arguments;
  } catch (const CLI::CallForVersion& version) {
    arguments.help = std::string{version.what()} + "\n";
    return arguments;
  } catch (const CLI::ParseError& error) {
    const auto chosen = program.get_subcommands();
    throw UsageError{std::string{error.what()} + "; see 'lifefate " +
                     (chosen.empty() ? "" : chosen.front()->get_name() + " ") + "--help'"};
  }
  if (arguments.command == nullptr) throw UsageError{"a command is needed; see 'lifefate --help'"};
  if (arguments.command == classify_command && !arguments.timeout) {
    arguments.timeout = kClassifySeconds;
  }
  return arguments;
}

}  // namespace lifefate
