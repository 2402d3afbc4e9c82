#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace lifefate {

/// The base of every error that is not a bug. Libraries throw these; only tools print them.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// An argument that is wrong whatever the input is.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// A pattern, rule or file that can't be read, written or held.
class InputError : public Error {
 public:
  using Error::Error;
};

/// An InputError whose message begins with the file that it is about.
class FileError : public InputError {
 public:
  FileError(const std::string& file, const std::string& cause) : InputError{file + ": " + cause} {}
  FileError(const std::string& file, std::size_t line, const std::string& cause)
      : FileError{file + ":" + std::to_string(line), cause} {}
};

/// Runs `work`, and makes any InputError from it name `file` unless it names one already.
template <class Work>
auto naming_file(const std::string& file, const Work& work) {
  try {
    return work();
  } catch (const FileError&) {
    throw;
  } catch (const InputError& error) {
    throw FileError{file, error.what()};
  }
}

/// `kWork` is a fixed limit of the program, which no option raises.
enum class Resource { kTime, kMemory, kGenerations, kPopulation, kWork };

/// The work did not end within its budget.
class BudgetError : public Error {
 public:
  BudgetError(Resource resource, const std::string& message)
      : Error{message}, resource_{resource} {}

  [[nodiscard]] Resource resource() const { return resource_; }

 private:
  Resource resource_;
};

/// The caller asked the work to stop.
class Interrupted : public Error {
 public:
  Interrupted() : Error{"interrupted"} {}
};

}  // namespace lifefate
