#pragma once

#include <functional>
#include <string>

namespace lifefate {

/// Receives a warning, which begins with the file that it is about. May be empty.
using Warn = std::function<void(const std::string& message)>;

}  // namespace lifefate
