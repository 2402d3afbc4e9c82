#pragma once

#include "engine/api/solver.hpp"
#include "formats/json/certificate_file.hpp"
#include "formats/load.hpp"
#include "formats/save.hpp"

namespace lifefate {

/// Whether `encode` makes a picture for this name of a format, and no pattern file.
[[nodiscard]] bool is_picture(std::string_view format);

/// Options that warn of all that they can. They refer to `solver`.
[[nodiscard]] LoadOptions load_options(Solver& solver, Warn warn);

/// The format that the extension asks for. Throws UsageError if it asks for none.
[[nodiscard]] Format format_for_saving(const std::string& path);

/// Options that can write any format, an apgcode included. They refer to `solver` and `budget`.
[[nodiscard]] SaveOptions save_options(Solver& solver, Format format, const Budget& budget);

/// `verdict` must have a proof. The claims are its JSON.
[[nodiscard]] CertificateFile certificate_of(std::optional<std::string_view> input,
                                             const Verdict& verdict, bool with_objects);

struct CheckedCertificate {
  Verdict verdict;
  bool lists_objects = false;
};

/// Reads a certificate's file, and has `Solver::verify` check it.
[[nodiscard]] CheckedCertificate verify_file(Solver& solver, std::string bytes,
                                             const std::optional<Pattern>& about, bool is_plain,
                                             const Budget& budget);

}  // namespace lifefate
