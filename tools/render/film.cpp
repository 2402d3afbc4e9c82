#include "tools/render/film.hpp"

#include <cmath>
#include <utility>

#include "engine/periods/cycle.hpp"
#include "tools/render/layout.hpp"

namespace lifefate {
namespace {

constexpr std::int64_t kUsualFrames = 100;

// Finds periods of up to 4,096, but gives up early on what is plainly growing or dying down.
std::optional<Mover> find_loop(const Timeline& timeline, const Cells& cells) {
  for (const std::int64_t steps : {4, 16, 64}) {
    if (std::optional<Mover> mover = search_mover(timeline, cells, steps)) return mover;
    const BigInt& before = cells.population();
    const BigInt after = timeline.advance(cells, steps * steps).population();
    if (std::max(before, after) > std::min(before, after) * 2 + 500) break;
  }
  return std::nullopt;
}

}  // namespace

Film::Film(Solver& solver, Pattern first, const RenderOptions& options, const Budget& budget)
    : timeline_{solver.timeline(first.rule, budget)},
      first_{std::move(first)},
      options_{options},
      step_{options.step.value_or(1)} {
  choose_frames();
  if (options.caption) caption_.emplace();
  std::optional<Box> span;
  if (caption_ || !(options.region || is_shown_whole(first_.rule.grid()))) {
    for_each_frame([&](std::int64_t number, const Pattern& frame) {
      if (caption_) caption_->allow_for(frame);
      if (frame.cells.empty()) return;
      const Box box = frame.cells.box().shifted(-camera_shift(number, {}));
      span = span ? span->joined(box) : box;
    });
  }
  viewport_ = lay_out(span.value_or(Box{}), first_.rule.grid(), options, caption_);
  // The picture, the samples that it is made from, and an encoder's copies.
  budget.require_memory(extent().area() * 6);
}

void Film::choose_frames() {
  frames_ = options_.frames.value_or(kUsualFrames);
  if (options_.frames) return;
  const std::optional<Mover> loop = find_loop(timeline_, first_.cells);
  if (!loop) return;
  const BigInt time = lcm(loop->period, step_);
  frames_ = (time / step_).to_int64();
  if (!options_.region) travel_ = loop->displacement * (time / loop->period);
}

// In pixels, so that the camera glides.
Point Film::camera_shift(std::int64_t frame, const Scale& scale) const {
  return {scale.pixel_of(travel_.x * frame) / frames_, scale.pixel_of(travel_.y * frame) / frames_};
}

Extent Film::extent() const {
  const auto [width, height] = viewport_.extent;
  return {width, height + (caption_ ? caption_->height(width) : 0)};
}

void Film::for_each_frame(const std::function<void(std::int64_t, const Pattern&)>& visit) const {
  Pattern frame = first_;
  for (std::int64_t number = 0; number < frames_; ++number) {
    if (number > 0) {
      frame.cells = timeline_.advance(frame.cells, step_);
      frame.generation += step_;
    }
    visit(number, frame);
  }
}

void Film::for_each_picture(const std::function<void(std::int64_t, const Image&)>& visit) const {
  for_each_frame([&](std::int64_t number, const Pattern& frame) {
    Viewport viewport = viewport_;
    viewport.origin = viewport.origin + camera_shift(number, viewport.scale);
    // Only an infinite axis can be travelled along, and there the bounds go too.
    if (viewport.bounds) viewport.bounds = viewport.bounds->shifted(camera_shift(number, {}));
    Image picture =
        paint(frame.cells, frame.rule.grid(), viewport, options_.style, timeline_.budget());
    if (caption_) caption_->add_below(picture, frame);
    visit(number, picture);
  });
}

void Film::write_gif(const ByteSink& sink,
                     const std::function<void(std::int64_t)>& on_frame) const {
  // Delays are whole centiseconds. Rounding the times, and not the delays, keeps the rate.
  const auto start_of = [&](std::int64_t frame) {
    return std::llround(100 * (static_cast<double>(frame) / options_.frames_per_second +
                               (frame == frames_ ? options_.hold_seconds : 0)));
  };
  GifEncoder gif{extent(), sink};
  for_each_picture([&](std::int64_t number, const Image& picture) {
    if (on_frame) on_frame(number);
    gif.add(picture, static_cast<int>(start_of(number + 1) - start_of(number)));
  });
  gif.finish();
}

}  // namespace lifefate
