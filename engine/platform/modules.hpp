#pragma once

#include <string>

namespace lifefate {

/// The address of `function` in one of the program's own modules, which then stays loaded. Throws
/// InputError.
[[nodiscard]] void* function_of_module(const std::string& module, const char* function);

}  // namespace lifefate
