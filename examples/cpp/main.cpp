// fate-of INPUT...: prints each pattern's fate, and its population at generation 10^30.

#include <iostream>
#include <lifefate/lifefate.hpp>

int main(int argc, char** argv) {
  try {
    lifefate::Engine engine;
    for (int i = 1; i < argc; ++i) {
      const auto pattern = lifefate::Pattern::load(argv[i]);
      const lifefate::Fate fate = engine.classify(pattern);
      const auto later = engine.advance(pattern, lifefate::Integer{"10^30"}, {.seconds = 10});
      std::cout << argv[i] << ": " << fate.kind << ", " << later.population() << " cells\n";
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
