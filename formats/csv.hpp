// The records of RFC 4180, with any separator.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace windoku {

inline constexpr std::string_view kSeparators = ",;\t|";

/// The fields of one record, unquoted and trimmed. Nothing if the text ends inside quotes.
std::optional<std::vector<std::string>> split_csv(std::string_view record, char separator);

/// Quotes the field if it needs that.
void append_csv_field(std::string_view field, std::string& out);

}  // namespace windoku
