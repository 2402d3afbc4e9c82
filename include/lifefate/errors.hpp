#pragma once

#include <stdexcept>

#pragma GCC visibility push(default)
namespace lifefate::v1 {

class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A pattern, rule, number or file that can't be read, written or held. The message has the cause
/// and, for a file, its name and line.
class InputError : public Error {
 public:
  using Error::Error;
};

/// The work didn't end within its Limits.
class LimitError : public Error {
 public:
  using Error::Error;
};

/// The work was stopped through Limits::interrupt.
class Interrupted : public Error {
 public:
  using Error::Error;
};

}  // namespace lifefate::v1
#pragma GCC visibility pop
