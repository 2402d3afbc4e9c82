#include "tools/viewer/history.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/platform/errors.hpp"
#include "tools/report/text.hpp"

namespace lifefate {
namespace {

constexpr std::size_t kLongestTrail = 16;
constexpr std::size_t kMostUndos = 200;
constexpr std::size_t kMostRememberedBytes = std::size_t{128} << 20U;

// At most: scenes share trees.
std::size_t bytes_of(const Scene& scene) {
  std::size_t bytes = 0;
  for (const Pattern& pattern : scene.trail) bytes += pattern.cells.tree().bytes();
  return bytes;
}

bool is_same_scene(const Scene& a, const Scene& b) {
  const auto identity = [](const Scene& scene) {
    const Pattern& now = scene.now();
    return std::tie(now.cells.shared_tree(), now.cells.centre(), now.generation, now.rule,
                    now.notes, scene.preset);
  };
  return identity(a) == identity(b);
}

}  // namespace

void Scene::go_on_to(Pattern later) {
  if (later.generation == now().generation) return;
  trail.push_back(std::move(later));
  // The one to drop leaves the shortest gap for its age.
  const auto leaves_shorter_gap = [&](std::size_t a, std::size_t b) {
    const auto gap = [&](std::size_t i) {
      return trail[i + 1].generation - trail[i - 1].generation;
    };
    const auto age = [&](std::size_t i) { return now().generation - trail[i].generation; };
    return gap(a) * age(b) < gap(b) * age(a);
  };
  while (trail.size() > kLongestTrail ||
         (trail.size() > 2 && bytes_of(*this) > kMostRememberedBytes / 4)) {
    std::size_t dropped = 1;
    for (std::size_t i = 2; i + 1 < trail.size(); ++i) {
      if (leaves_shorter_gap(i, dropped)) dropped = i;
    }
    trail.erase(trail.begin() + static_cast<std::ptrdiff_t>(dropped));
  }
}

void Scene::go_to(const BigInt& generation, Solver& solver, const Budget& budget) {
  if (generation < trail.front().generation) {
    throw InputError{"the pattern was loaded or changed at generation " +
                     brief(trail.front().generation) + ", and has no past before that"};
  }
  while (now().generation > generation) trail.pop_back();
  go_on_to(solver.advance(now(), generation - now().generation, budget));
}

void Scene::edit(Pattern edited) {
  if (edited.generation == origin.generation || now().cells.empty()) origin = edited;
  preset.clear();
  trail = {std::move(edited)};
}

void History::change_to(Scene scene, bool continues) {
  if (is_same_scene(scene, current())) return;
  undone_.clear();
  if (continues && can_undo()) {
    done_.back() = std::move(scene);
    return;
  }
  done_.push_back(std::move(scene));
  std::size_t kept = 2;
  for (std::size_t bytes = 0; kept < std::min(done_.size(), kMostUndos); ++kept) {
    bytes += bytes_of(done_[done_.size() - 1 - kept]);
    if (bytes > kMostRememberedBytes) break;
  }
  done_.erase(done_.begin(), done_.end() - static_cast<std::ptrdiff_t>(kept));
}

void History::undo() {
  if (!can_undo()) return;
  undone_.push_back(std::move(done_.back()));
  done_.pop_back();
}

void History::redo() {
  if (!can_redo()) return;
  done_.push_back(std::move(undone_.back()));
  undone_.pop_back();
}

}  // namespace lifefate
