#include "tools/cli/seed.hpp"

#include <random>

namespace lifefate {

std::string fresh_seed() {
  std::random_device device;
  std::uniform_int_distribution<int> letter{'a', 'z'};
  std::string seed(12, ' ');
  for (char& c : seed) c = static_cast<char>(letter(device));
  return seed;
}

}  // namespace lifefate
