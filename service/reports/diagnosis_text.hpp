// A diagnosis in words.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "windoku/solver/diagnosis/diagnosis.hpp"

namespace windoku::service {

/// One clause for each finding, in lower case and with no full stop.
std::vector<std::string> findings_of(const Diagnosis& diagnosis);

/// A summary is worth no longer count than this.
inline constexpr std::uint64_t kSummarySolutions = 100;

/// For a broken puzzle: its chief fault and the likeliest cure, on one line.
std::string summary_of(const Diagnosis& diagnosis);

/// With a capital and a full stop.
std::string as_sentence(std::string_view clause);

}  // namespace windoku::service
