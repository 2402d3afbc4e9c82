#include "tools/cli/sweep.hpp"

#include <filesystem>
#include <variant>

#include "engine/platform/input_stream.hpp"
#include "engine/rules/rule_range.hpp"
#include "tools/cli/input_list.hpp"

namespace lifefate {
namespace {

bool spells_range(const std::string& text) {
  std::error_code error;
  return text.find("..") != std::string::npos && !text.starts_with('.') && !text.starts_with('/') &&
         !std::filesystem::exists(text, error);
}

// The rules of a range or of a file, which is read only once.
class RuleList {
 public:
  explicit RuleList(const std::string& text) {
    try {
      if (spells_range(text)) range_ = RuleRange::parse(text);
    } catch (const UsageError& error) {
      throw UsageError{std::string{"--rules: "} + error.what()};
    }
    if (!range_) lines_.emplace(text);
  }

  /// Whether there is a rule of this number, which is at most one past the last that was asked for.
  bool has(std::size_t number, const Budget& budget) {
    if (range_) return number < range_->size();
    ListedLines& lines = lines_.value();
    while (number == read_.size()) {
      std::optional<std::string> line = lines.next(budget);
      if (!line && number == 0) throw FileError{lines.source(), "it lists no rule"};
      if (!line) return false;
      if (!line->starts_with('#')) read_.emplace_back(std::move(*line), lines.number());
    }
    return true;
  }

  [[nodiscard]] Rule at(std::size_t number) const {
    if (range_) return (*range_)[number];
    const auto& [text, line] = read_[number];
    try {
      return Rule::parse(text);
    } catch (const InputError& error) {
      throw FileError{lines_.value().source(), line, error.what()};
    }
  }

 private:
  std::optional<RuleRange> range_;
  std::optional<ListedLines> lines_;
  std::vector<std::pair<std::string, std::size_t>> read_;
};

class Sweep {
 public:
  Sweep(Invocation& invocation, const SweepWork& work)
      : invocation_{invocation},
        work_{work},
        inputs_{invocation.arguments(), invocation.warner()},
        rules_{invocation.arguments().rules.value()} {}

  std::optional<Invocation::Task> next(const Budget& budget) {
    if (!input_ || !rules_.has(++number_, budget)) {
      input_ = inputs_.next(budget);
      loaded_.reset();
      number_ = 0;
      if (!input_ || !rules_.has(0, budget)) return std::nullopt;
    }
    const std::string input = *input_;
    try {
      return {{input, [&work = work_, input, pattern = under(rules_.at(number_), input)](
                          Invocation& own) { work(own, input, pattern); }}};
    } catch (...) {
      return {{input, [failure = std::current_exception()](Invocation& /*own*/) {
                 std::rethrow_exception(failure);
               }}};
    }
  }

 private:
  // As `--rule` would give it. The input is read again only for another grid.
  Pattern under(Rule rule, const std::string& input) {
    LoadOptions options = invocation_.load_options();
    if (options.grid) rule = rule.on(*options.grid);
    if (loaded_ && loaded_->rule.grid() == rule.grid())
      return {loaded_->cells, rule, loaded_->generation, loaded_->notes};
    options.rule = rule;
    const Budget budget{invocation_.limits()};
    const auto load = [&](const LoadOptions& with) {
      if (input != "-") return load_input(input, with, budget);
      const std::string source = source_name(input);
      if (!stdin_) stdin_ = naming_file(source, [&] { return InputStream{}.read_all(budget); });
      return load_bytes(*stdin_, source, with, budget);
    };
    try {
      return loaded_.emplace(load(options));
    } catch (const Error&) {
      // One error is enough for a file that can't be read, but it may just not fit this grid.
      if (!loaded_) {
        input_.reset();
        if (rule.grid().is_plane()) throw;
        loaded_ = load({.rule = rule.on({})});
        input_ = input;
      }
      throw;
    }
  }

  Invocation& invocation_;
  const SweepWork& work_;
  InputList inputs_;
  RuleList rules_;
  std::optional<std::string> input_;
  std::optional<std::string> stdin_;
  std::optional<Pattern> loaded_;
  std::size_t number_ = 0;
};

}  // namespace

void sweep_rules(Invocation& invocation, const SweepWork& work) {
  Sweep sweep{invocation, work};
  invocation.share_tasks([&](const Budget& budget) { return sweep.next(budget); });
}

}  // namespace lifefate
