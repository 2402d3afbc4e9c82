#pragma once

#include "engine/cells/pattern.hpp"
#include "engine/platform/errors.hpp"
#include "lifefate/errors.hpp"
#include "lifefate/pattern.hpp"

// Between the public types, in lifefate::v1, and the engine's of the same names.

namespace lifefate::v1 {

struct Pattern::Value {
  lifefate::Pattern inner;
};

struct Access {
  static BigInt inner(const Integer& number) { return BigInt::parse(number.digits_).value_or(0); }
  static const lifefate::Pattern& inner(const Pattern& pattern) { return pattern.value_->inner; }

  static Integer outer(const BigInt& number) {
    Integer result;
    result.digits_ = number.to_string();
    return result;
  }
  static Pattern outer(lifefate::Pattern pattern) {
    return Pattern{std::make_shared<Pattern::Value>(Pattern::Value{std::move(pattern)})};
  }
};

template <class Work>
auto with_public_errors(const Work& work) {
  try {
    return work();
  } catch (const BudgetError& error) {
    throw LimitError{error.what()};
  } catch (const lifefate::Interrupted& error) {
    throw Interrupted{error.what()};
  } catch (const lifefate::Error& error) {
    throw InputError{error.what()};
  }
}

}  // namespace lifefate::v1
