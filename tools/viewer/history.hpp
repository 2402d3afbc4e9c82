#pragma once

#include <deque>
#include <string>
#include <vector>

#include "engine/api/solver.hpp"

namespace lifefate {

/// What a tab shows, and how it came to be.
struct Scene {
  Scene() = default;
  Scene(Pattern start, std::string preset_name)
      : origin{start}, preset{std::move(preset_name)}, trail{std::move(start)} {}

  [[nodiscard]] const Pattern& now() const { return trail.back(); }

  /// Follows the pattern to a later generation.
  void go_on_to(Pattern later);
  /// Goes to any generation since the last edit. Throws InputError for one before that.
  void go_to(const BigInt& generation, Solver& solver, const Budget& budget);
  void edit(Pattern edited);

  /// Where Reset leads.
  Pattern origin;
  /// The preset that `origin` is, unless that has been edited.
  std::string preset;
  /// Generations from the last edit to now, ever sparser further back. Life can't be run backward,
  /// so a step back runs forward from one of them.
  std::vector<Pattern> trail{Pattern{}};
};

/// Scenes, for undo and redo.
class History {
 public:
  explicit History(Scene first) : done_{std::move(first)} {}

  [[nodiscard]] const Scene& current() const { return done_.back(); }
  [[nodiscard]] bool can_undo() const { return done_.size() > 1; }
  [[nodiscard]] bool can_redo() const { return !undone_.empty(); }

  /// With `continues`, it is a part of the last change, as the frames of a run are.
  void change_to(Scene scene, bool continues);
  void undo();
  void redo();

 private:
  std::deque<Scene> done_;
  std::vector<Scene> undone_;
};

}  // namespace lifefate
