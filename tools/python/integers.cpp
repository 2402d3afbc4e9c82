// Large numbers cross in binary pieces, since Python refuses decimal text of over 4,300 digits.

#include "engine/platform/errors.hpp"
#include "engine/platform/limits.hpp"
#include "tools/python/binding.hpp"

namespace lifefate {

BigInt from_python(py::handle number) {
  const auto whole = py::reinterpret_steal<py::object>(PyNumber_Index(number.ptr()));
  if (!whole) throw py::error_already_set{};
  int overflow = 0;
  const long long small = PyLong_AsLongLongAndOverflow(whole.ptr(), &overflow);
  if (overflow == 0) return small;
  const auto bits = whole.attr("bit_length")().cast<std::int64_t>();
  if (bits > limits::kLevels) {
    throw InputError{"a number is too large: the limit is " + grouped(limits::kLevels) + " bits"};
  }
  const py::int_ half{bits / 2};
  const py::object high = whole >> half;
  return (from_python(high) << half.cast<int>()) + from_python(whole - (high << half));
}

py::int_ to_python(const BigInt& number) {
  if (number.fits_int64()) return number.to_int64();
  const int half = number.bit_length() / 2;
  const BigInt high = number >> half;
  return (to_python(high) << py::int_{half}) + to_python(number - (high << half));
}

}  // namespace lifefate
