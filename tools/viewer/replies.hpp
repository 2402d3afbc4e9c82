#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/api/verdict.hpp"
#include "engine/periods/period_watch.hpp"
#include "tools/viewer/history.hpp"
#include "tools/viewer/http/listener.hpp"

// What the page is told. page/server.js has the same shapes as types.

namespace lifefate {

/// What a change found out on the way.
struct Findings {
  std::vector<std::string> warnings{};
  std::optional<Verdict> verdict{};
  /// The scene is at the generation that the places of its objects are for.
  bool shows_objects = false;
  /// Whether the cells of a stroke were made alive.
  std::optional<bool> painted{};
};

[[nodiscard]] Reply state_reply(const History& history, const PeriodWatch& watch,
                                const Findings& findings);
[[nodiscard]] Reply welcome_reply(const std::string& tab);
/// A cell's neighbour count, its next state, and the reason.
[[nodiscard]] Reply cell_reply(const Pattern& pattern, const Point& cell);
[[nodiscard]] Reply bytes_reply(std::string bytes);
[[nodiscard]] Reply text_reply(int status, std::string_view text);

}  // namespace lifefate
