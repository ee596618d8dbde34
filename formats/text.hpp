// Users' text: checking it on the way in, and keeping it harmless on the way out.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace windoku {

inline constexpr std::string_view kSpaces = " \t";

std::string_view trimmed(std::string_view text, std::string_view unwanted = kSpaces);

std::string_view trimmed_end(std::string_view text, std::string_view unwanted = kSpaces);
/// These two change ASCII letters only.
std::string lower_case(std::string_view text);
std::string capitalised(std::string_view text);
std::string replaced(std::string_view text, std::string_view old, std::string_view replacement);
/// One part more than there are separators. Parts may be empty.
std::vector<std::string> split(std::string_view text, char separator);

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);

/// Appends `text` with a space for each control character but the tab, so that it can neither break a line
/// nor steer a terminal.
void append_printable(std::string_view text, std::string& out);

/// Whether a spreadsheet would run the field as a formula, or would if the apostrophes before it were gone.
/// Such a field is written after one more apostrophe.
bool needs_apostrophe(std::string_view field);

/// Adds `part` to a note, after a space if both hold text.
void extend_note(std::string& note, std::string_view part);

}  // namespace windoku
