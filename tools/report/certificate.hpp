#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/api/solver.hpp"
#include "formats/json/certificate_file.hpp"

// Between a verdict and a certificate, whose claims are the verdict's JSON.

namespace lifefate {

/// `verdict` must have a proof.
[[nodiscard]] CertificateFile certificate_of(std::optional<std::string_view> input,
                                             const Verdict& verdict, bool with_objects);

struct CheckedCertificate {
  Verdict verdict;
  bool lists_objects = false;
};

/// Has the checkers work out every field that the file claims, and compares. Throws Refuted if one
/// differs, or if the file is about another pattern than `about`.
[[nodiscard]] CheckedCertificate check_certificate(Solver& solver, const CertificateFile& file,
                                                   const std::optional<Pattern>& about,
                                                   const Budget& budget);

}  // namespace lifefate
