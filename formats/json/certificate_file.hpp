#pragma once

#include <string>

#include "engine/certificate/proof.hpp"

// The JSON file of a certificate, which docs/certificates.md specifies.

namespace lifefate {

inline constexpr const char* kCertificateFormat = "lifefate certificate";
inline constexpr int kCertificateVersion = 1;

/// One on its way to a file.
struct CertificateFile {
  /// Its cells and rule.
  Pattern pattern;
  Proof proof;
  /// A JSON object: what is claimed.
  std::string fate;
};

[[nodiscard]] std::string certificate_text(const CertificateFile& file, const Budget& budget);

/// Replaces the file at `path` whole, or throws FileError and leaves it as it was. `-` is stdout,
/// and a name that ends in `.gz` compresses.
void save_certificate(const CertificateFile& file, const std::string& path, const Budget& budget);

/// Checks only the form. Throws InputError, naming the line or the field.
[[nodiscard]] Certificate read_certificate(std::string bytes, const Budget& budget);

}  // namespace lifefate
