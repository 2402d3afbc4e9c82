#include "formats/write/writers.hpp"

namespace lifefate {
namespace {

class RunLines {
 public:
  explicit RunLines(TextSink& out) : out_{out} {}

  void add(const BigInt& count, char tag) {
    constexpr std::size_t kLongestLine = 70;
    if (count == 0) return;
    const std::string digits = count == 1 ? "" : count.to_string();
    if (column_ > 0 && column_ + digits.size() + 1 > kLongestLine) {
      out_ << '\n';
      column_ = 0;
    }
    out_ << digits << tag;
    column_ += digits.size() + 1;
  }

 private:
  TextSink& out_;
  std::size_t column_ = 0;
};

}  // namespace

void write_rle(const Writing& writing) {
  const auto& [cells, rule, generation, notes, provenance] = writing.pattern;
  const Box& frame = writing.frame;
  TextSink& out = writing.out;
  write_extension('#', frame.corner() != Point{} || generation != 0 || !rule.grid().is_plane(),
                  generation != 0, writing);
  write_notes(notes, kHashPrefixes, out);
  out << "x = " << frame.width.to_string() << ", y = " << frame.height.to_string()
      << ", rule = " << rule.to_string() << '\n';

  RunLines runs{out};
  Point pen = frame.corner();
  for_each_run(cells, writing.budget, [&](const Point& start, std::int64_t length) {
    if (start.y != pen.y) {
      runs.add(start.y - pen.y, '$');
      pen = {frame.x, start.y};
    }
    runs.add(start.x - pen.x, 'b');
    runs.add(length, 'o');
    pen.x = start.x + length;
  });
  runs.add(1, '!');
  out << '\n';
}

}  // namespace lifefate
